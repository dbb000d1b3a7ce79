// Times the solution and writes the reply. The formats are in sandbox/exchange.py and replies.py.
//
// The files of this folder make one module, which every solution imports. It does without
// Foundation, which is slow to load. `calling.py` writes the code that calls it.
// A solution sees every public name, so none may be a word that it might use, such as `start`.
#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

var reply = open("../reply", O_WRONLY | O_APPEND)
var hasStopped = false, isInBatch = false
private var began = 0, cpuBegan = 0
private let status = open("/proc/self/status", O_RDONLY)
private let statusRoom = 4096
private let statusText = UnsafeMutablePointer<CChar>.allocate(capacity: statusRoom)

/// Runs before the solution's top-level code, so the time of that code is the solution's.
public func judgeStart(isProgram: Bool) {
    if isProgram {
        atexit { stopClock() }
    } else {
        setvbuf(stdout, nil, _IOLBF, 1 << 16)  // So that prints survive a kill.
    }
    statusText[0] = 0  // A global is made when it is first used, which a signal handler cannot do.
    watchForCrashes()
    send("start\n")
    startClock()
    #if canImport(Glibc)
        if CommandLine.argc > 2 { runBatch(seconds: Double(CommandLine.arguments[2])!) }
    #endif
}

func startClock() {
    cpuBegan = nanoseconds(CLOCK_PROCESS_CPUTIME_ID)
    began = nanoseconds(CLOCK_MONOTONIC)
}

func elapsed() -> Int { return nanoseconds(CLOCK_MONOTONIC) - began }

func nanoseconds(_ clock: clockid_t) -> Int {
    var now = timespec()
    clock_gettime(clock, &now)
    return now.tv_sec * 1_000_000_000 + now.tv_nsec
}

/// Returns the most memory that the process has used, or 0 on a Mac, where the judge measures it.
private func peakBytes() -> Int {
    statusText[max(0, read(status, statusText, statusRoom - 1))] = 0
    guard let line = strstr(statusText, "VmHWM:") else { return 0 }
    return strtol(line + 6, nil, 10) * 1024
}

func stopClock(leastPeak: Int = 0) {
    if hasStopped { return }
    hasStopped = true
    let wall = elapsed(), cpu = nanoseconds(CLOCK_PROCESS_CPUTIME_ID) - cpuBegan
    send("stop \(wall) \(max(leastPeak, peakBytes())) \(cpu)\n")
}

/// A text of up to 15 bytes is sent without allocating memory.
func send(_ text: String) {
    var text = text
    text.withUTF8 { bytes in
        var sent = 0
        while sent < bytes.count {
            let count = write(reply, bytes.baseAddress! + sent, bytes.count - sent)
            if count < 0 { return }
            sent += count
        }
    }
}

/// Sends a fault, given as the members of its JSON object.
func sendFault(_ members: String) {
    stopClock()
    if !isInBatch { send("{\(members)}\n") }
    fflush(stdout)
    if isInBatch { _exit(1) }
}

func fail(_ members: String) -> Never {
    sendFault(members)
    _exit(0)
}

public func failForLackOfSolution() -> Never {
    fail(#""fault":"no solution""#)
}

public func failParameterCount(takes: Int, given: Int) -> Never {
    fail(#""fault":"signature","reason":["parameter count",\#(takes),\#(given)]"#)
}

/// Reads the request, and returns the place in it where the arguments start.
func readRequest() -> UnsafeMutablePointer<CChar> {
    let file = open("../request", O_RDONLY)
    let size = Int(lseek(file, 0, SEEK_END))
    let text = UnsafeMutablePointer<CChar>.allocate(capacity: size + 1)
    text[max(0, pread(file, text, size, 0))] = 0
    close(file)
    return text + Int(CommandLine.arguments[1])!
}
