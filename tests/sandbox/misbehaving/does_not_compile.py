# verdict: CE
# says: line 3
break  # noqa: F701 (the point of this file)
