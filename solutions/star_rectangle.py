"""Read both numbers from the one line, then print the same row m times. O(n * m)."""

n, m = map(int, input().split())
for _ in range(m):
    print("*" * n)
