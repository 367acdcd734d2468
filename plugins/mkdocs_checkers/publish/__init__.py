"""Which of an author's files may reach readers."""
