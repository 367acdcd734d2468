"""What a site serves beside its pages."""
