"""Writes every transcript afresh. Read the diff before you commit it."""

from tests.engine.transcripts.writing import RULES_BY_FILE, STORED, transcript

texts = {name: transcript(rule) for name, rule in RULES_BY_FILE.items()}
for path in STORED.glob("*.txt"):
    path.unlink()
for name, text in texts.items():
    (STORED / name).write_text(text)
print(f"Wrote {len(texts)} transcripts to {STORED}")
