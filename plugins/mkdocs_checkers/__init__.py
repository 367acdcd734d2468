"""Live checkers boards and quizzes for MkDocs."""
