// Reads solution()'s arguments. The format is in wire.py.

private var cursor = readRequest()

/// A type that the site passes.
public protocol JudgeArgument {
    static func judgeTake() -> Self
    /// As a requirement, this is compiled for each type of item, which makes long lists quick.
    static func judgeTakeList() -> [Self]
}

extension JudgeArgument {
    public static func judgeTakeList() -> [Self] {
        return (0..<takeCount("L", for: [Self].self)).map { _ in judgeTake() }
    }
}

public func takeArgumentCount() -> Int { return takeCount("L", for: [Any].self) }

public func judgeTake<T: JudgeArgument>(_: T.Type) -> T { return T.judgeTake() }

public func judgeTake<T>(_: T.Type) -> T { fail(#""fault":"misfit","reason":["parameter type"]"#) }

/// Consumes the next token, and returns its tag and what follows that.
private func takeToken() -> (tag: Unicode.Scalar, text: String) {
    let first = UnsafeRawPointer(cursor)
    var length = 0
    while cursor[length] != 32 { length += 1 }
    cursor += length + 1
    let rest = UnsafeRawBufferPointer(start: first + 1, count: length - 1)
    return (Unicode.Scalar(first.load(as: UInt8.self)), String(decoding: rest, as: UTF8.self))
}

func skipValue() {
    let (tag, text) = takeToken()
    if tag == "S" { cursor += Int(text)! }
    if tag == "L" { for _ in 0..<Int(text)! { skipValue() } }
}

private func failMisfit(_ token: (tag: Unicode.Scalar, text: String), _ wanted: Any.Type) -> Never {
    let value = token.tag != "B" ? token.text : token.text == "1" ? "true" : "false"
    let reason =
        token.tag == "L" ? #""list misfit""#
        : token.tag == "S" ? #""text misfit""# : #""value misfit","\#(value)""#
    fail(#""fault":"misfit","reason":[\#(reason),"\#(wanted)"]"#)
}

private func takeCount(_ tag: Unicode.Scalar, for wanted: Any.Type) -> Int {
    let token = takeToken()
    guard token.tag == tag, let count = Int(token.text) else { failMisfit(token, wanted) }
    return count
}

private func takeText(for wanted: Any.Type) -> String {
    let length = takeCount("S", for: wanted)
    defer { cursor += length }
    return String(decoding: UnsafeRawBufferPointer(start: cursor, count: length), as: UTF8.self)
}

extension JudgeArgument where Self: FixedWidthInteger {
    public static func judgeTake() -> Self {
        let token = takeToken()
        guard token.tag == "I" || token.tag == "G", let number = Self(token.text, radix: 10) else {
            failMisfit(token, Self.self)
        }
        return number
    }
}

extension JudgeArgument where Self: BinaryFloatingPoint {
    public static func judgeTake() -> Self {
        let token = takeToken()
        guard token.tag == "F" || token.tag == "I" || token.tag == "G", let real = Double(token.text)
        else { failMisfit(token, Self.self) }
        return Self(real)
    }
}

extension Int: JudgeArgument {}
extension Int64: JudgeArgument {}
extension Int32: JudgeArgument {}
extension UInt: JudgeArgument {}
extension UInt64: JudgeArgument {}
extension Double: JudgeArgument {}
extension Float: JudgeArgument {}

extension Bool: JudgeArgument {
    public static func judgeTake() -> Bool { return takeCount("B", for: Bool.self) == 1 }
}

extension String: JudgeArgument {
    public static func judgeTake() -> String { return takeText(for: String.self) }
}

extension Character: JudgeArgument {
    public static func judgeTake() -> Character {
        let text = takeText(for: Character.self)
        guard text.count == 1 else { failMisfit(("S", ""), Character.self) }
        return Character(text)
    }
}

extension Array: JudgeArgument where Element: JudgeArgument {
    public static func judgeTake() -> [Element] { return Element.judgeTakeList() }
}
