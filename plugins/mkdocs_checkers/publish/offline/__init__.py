"""What a site needs to be installed and saved: a manifest, a service worker and a list of files."""
