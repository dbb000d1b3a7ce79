# verdict: TLE
import time

end = time.time() + 10
while time.time() < end:
    pass
print("not stopped")
