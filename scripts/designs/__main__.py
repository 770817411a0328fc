from scripts.designs import files

for path, text in files().items():
    path.write_text(text, "utf-8", newline="\n")
