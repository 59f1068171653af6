"""The sandbox: keeps an untrusted program inside a temporary copy of its own files."""
