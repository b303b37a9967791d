"""The package's own exception. Other bad input is a plain ValueError or TypeError."""


class IllegalMove(ValueError):
    """A move that was refused, and so changed nothing.

    It reads as a sentence for the player. `reason` is a name for programs, such as "not-held".
    """

    __module__ = "games_sim"

    def __init__(self, message: str, reason: str) -> None:
        super().__init__(message, reason)
        self.reason = reason

    def __str__(self) -> str:
        return str(self.args[0])
