"""The language of reasons, advice and captions."""

from gambol import _native


def languages() -> dict[str, str]:
    """Each language's tag, and its own name for itself."""
    return dict(_native.languages())


def set_language(tag: str) -> None:
    """Choose the language of every later sentence in this process. It is `"en"` at first.

    Codes, statuses and the names of fields stay as they are.
    """
    _native.set_language(tag)
