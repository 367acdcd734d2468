"""What a learner should be told, as facts and codes. The sentences are in a site's catalogue."""
