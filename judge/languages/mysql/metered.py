"""A socket that takes only so much, since PyMySQL would read an endless answer to its end."""

import socket
from typing import Any


class TooMuchReceivedError(Exception):
    pass


class MeteredSocket(socket.socket):
    bytes_left = float("inf")

    def recv_into(self, *arguments: Any, **options: Any) -> int:
        count = super().recv_into(*arguments, **options)
        self.bytes_left -= count
        if self.bytes_left < 0:
            raise TooMuchReceivedError
        return count
