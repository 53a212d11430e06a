"""The screens on which two phones swap codes."""
