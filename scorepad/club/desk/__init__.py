"""Running a night: the desk, and the questions that the `club` commands put."""
