// Writes what solution() returned, as JSON. The format is in replies.py.

private let mostAnswerBytes = 64 << 20

/// A type that can be compared with an expected value.
public protocol JudgeAnswer {
    func judgeWrite(to json: inout String)
}

public func judgeGive<T: JudgeAnswer>(_ value: T) {
    let nanoseconds = elapsed()
    stopClock()
    var json = ""
    value.judgeWrite(to: &json)
    send(isInBatch ? "[\(json),\(nanoseconds)]" : #"{"value":\#(json)}"#)
}

public func judgeGive<T>(_ value: T) {
    guard value is Void else { fail(#""fault":"unsendable","reason":["return type"]"#) }
    stopClock()
    send(isInBatch ? "[null,0]" : #"{"value":null,"marks":"u"}"#)
}

extension JudgeAnswer where Self: BinaryInteger {
    public func judgeWrite(to json: inout String) { json += String(self) }
}

extension JudgeAnswer where Self: BinaryFloatingPoint {
    public func judgeWrite(to json: inout String) {
        json += isFinite ? Double(self).description : isNaN ? "NaN" : self > 0 ? "Infinity" : "-Infinity"
    }
}

extension JudgeAnswer where Self: StringProtocol {
    public func judgeWrite(to json: inout String) {
        json += "\""
        for each in unicodeScalars {
            if each.value < 32 || each == "\"" || each == "\\" {
                json += (each.value < 16 ? "\\u000" : "\\u00") + String(each.value, radix: 16)
            } else {
                json.unicodeScalars.append(each)
            }
        }
        json += "\""
    }
}

extension Int: JudgeAnswer {}
extension Int64: JudgeAnswer {}
extension Int32: JudgeAnswer {}
extension UInt: JudgeAnswer {}
extension UInt64: JudgeAnswer {}
extension Double: JudgeAnswer {}
extension Float: JudgeAnswer {}
extension String: JudgeAnswer {}
extension Substring: JudgeAnswer {}

extension Bool: JudgeAnswer {
    public func judgeWrite(to json: inout String) { json += description }
}

extension Character: JudgeAnswer {
    public func judgeWrite(to json: inout String) { String(self).judgeWrite(to: &json) }
}

extension Array: JudgeAnswer where Element: JudgeAnswer {
    public func judgeWrite(to json: inout String) {
        json += "["
        for (index, item) in enumerated() {
            if index > 0 { json += "," }
            item.judgeWrite(to: &json)
            if json.utf8.count > mostAnswerBytes { fail(#""fault":"too large""#) }
        }
        json += "]"
    }
}
