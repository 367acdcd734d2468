def write_files(folder, files):
    """`files` are texts or bytes by their paths in `folder`, which is returned."""
    for name, content in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder
