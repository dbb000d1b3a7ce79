// Records the steps of a source that tracing.py has rewritten. The format is in ../tracing.py.
const { Array, Date, Map, Math, Object, RegExp, Set, String } = globalThis; // A solution may replace them.
const { isMap, isProxy, isSet, isTypedArray } = require('util').types;
const { stringify } = JSON;
const { getOwnPropertyDescriptor, getPrototypeOf, keys } = Object;
const { now } = Date;

const [LINE, CALL, RETURN, CRASH] = [0, 1, 2, 3];
const [MOST_VARIABLES, MOST_CALLERS, MOST_DEPTH, MOST_ITEMS, MOST_INNER_ITEMS] = [40, 20, 4, 100, 30];
// Characters for a value: at first, and once the texts have reached MOST_CHARACTERS.
const [ROOM, LITTLE_ROOM, MOST_CHARACTERS] = [2000, 60, 3e6];

const cut = (text, room) => (text.length > room ? `${text.slice(0, room)}...` : text);
const isIndex = (key) => `${key >>> 0}` === key;
const ownValue = (object, key) => object && getOwnPropertyDescriptor(object, key)?.value;
const sizeOf = (kind, value) => getOwnPropertyDescriptor(kind.prototype, 'size').get.call(value);

// Writes a value in about `room` characters. It calls no getter or toString of the solution's.
function textOf(value, room, depth = 0) {
  if (typeof value === 'string') return stringify(cut(value, Math.max(room, 20)));
  if (typeof value === 'bigint') return cut(`${value}n`, Math.max(room, 20));
  if (typeof value === 'function') return '[Function]';
  if (typeof value !== 'object' || value === null) return Object.is(value, -0) ? '-0' : String(value);
  if (isProxy(value)) return '[Proxy]';
  if (depth > MOST_DEPTH) return '...';

  const inner = (item) => textOf(item, room, depth + 1);
  const listed = (items, count, write) => {
    const parts = [];
    for (const item of items) {
      if (room < 0 || parts.length === (depth ? MOST_INNER_ITEMS : MOST_ITEMS)) {
        parts.push(`... +${count - parts.length}`);
        break;
      }
      parts.push(write(item));
      room -= parts[parts.length - 1].length + 2;
    }
    return parts.join(', ');
  };
  const property = (key) => {
    const found = getOwnPropertyDescriptor(value, key);
    return !found ? '<empty>' : 'value' in found ? inner(found.value) : '[Getter]';
  };
  const field = (key) => `${/^[\w$]{1,40}$/.test(key) ? key : inner(key)}: ${property(key)}`;
  const fields = (names) => `{${listed(names, names.length, field)}}`;
  if (Array.isArray(value) || isTypedArray(value)) {
    const items = `[${listed(Array.prototype.keys.call(value), value.length, property)}]`;
    // Keys such as 'leo' and -1 are not items. Finding them in a long array would be slow.
    const others = value.length > MOST_ITEMS ? [] : keys(value).filter((key) => !isIndex(key));
    return others.length ? `${items} ${fields(others)}` : items;
  }
  if (isSet(value)) return `Set {${listed(Set.prototype.values.call(value), sizeOf(Set, value), inner)}}`;
  if (isMap(value)) {
    const pair = ([key, item]) => `${inner(key)} => ${inner(item)}`;
    return `Map {${listed(Map.prototype.entries.call(value), sizeOf(Map, value), pair)}}`;
  }
  if (value instanceof RegExp) return cut(RegExp.prototype.toString.call(value), room);
  if (value instanceof Date) return stringify(Date.prototype.toJSON.call(value));
  const name = ownValue(ownValue(getPrototypeOf(value), 'constructor'), 'name');
  if (value instanceof require('events')) return `[${name}]`; // A stream has hundreds of fields.
  return `${typeof name === 'string' && name !== 'Object' ? `${name} ` : ''}${fields(keys(value))}`;
}

// Starts recording, and returns the function that gives the recording. `stop` ends the process.
module.exports = ([headEnd, tailStart, tailEnd, mostSteps, milliseconds], stop) => {
  const deadline = now() + milliseconds;
  const texts = new Map();
  const steps = [];
  let [count, characters, printed, isStopped] = [0, 0, '', false];
  let innermost, crashed, error;

  function indexOf(text) {
    if (!texts.has(text)) {
      texts.set(text, texts.size);
      characters += text.length;
    }
    return texts.get(text);
  }

  class Frame {
    constructor(name) {
      Object.assign(this, { name, caller: innermost, depth: (innermost?.depth ?? 0) + 1, line: 0, names: '' });
      innermost = this;
    }

    step(line, names, read) {
      const kind = this.line ? LINE : CALL;
      this.moveTo(line, names, read);
      this.count(kind);
    }

    // Takes the step at the end of a function that returns nothing.
    end(line, names, read) {
      if (!this.line) this.step(line, names, read);
      this.moveTo(line, names, read);
      this.count(RETURN);
    }

    returns(value) {
      this.count(RETURN, [value]);
      return value;
    }

    fail(thrown) {
      if (!crashed || thrown !== error) crashed = this;
      error = thrown;
    }

    leave() {
      innermost = this.caller;
    }

    moveTo(line, names, read) {
      this.line = line;
      this.names = names;
      this.read = read;
      innermost = this; // A generator that has paused did not leave.
      if (this.name === '<module>') crashed = undefined; // It was caught, and the top level has no fail().
    }

    count(kind, result) {
      if (count >= mostSteps || now() > deadline) {
        isStopped = true;
        stop();
      }
      count++;
      if (count <= headEnd || (tailStart < count && count <= tailEnd)) this.record(kind, result);
      printed = '';
    }

    record(kind, result) {
      const room = characters < MOST_CHARACTERS ? ROOM : LITTLE_ROOM;
      let callers = '';
      for (let at = this.caller; at && this.depth - at.depth <= MOST_CALLERS; at = at.caller) {
        callers = `${at.line} ${at.name}\n${callers}`;
      }
      const shown = [this.name, callers, cut(printed, room / 2), result ? textOf(result[0], room) : ''];
      for (const [name, value] of this.variables()) shown.push(name, textOf(value, room));
      steps.push([count, kind, this.line, this.depth, ...shown.map(indexOf)]);
    }

    variables() {
      const found = [];
      (this.names.match(/\S+/g) ?? []).forEach((name, index) => {
        try {
          const value = this.read(index);
          if (typeof value !== 'function') found.push([name, value]);
        } catch {} // It has not been declared yet.
      });
      return found.slice(0, MOST_VARIABLES);
    }
  }

  globalThis.judge$enter = (name) => new Frame(name);
  for (const stream of [process.stdout, process.stderr]) {
    const { write } = stream;
    stream.write = (chunk, ...rest) => {
      if (printed.length <= ROOM) printed += chunk;
      return write.call(stream, chunk, ...rest);
    };
  }

  // The last exception gives the last step. The judge drops that if the run did not crash.
  return () => {
    const made = count++;
    (crashed ?? innermost)?.record(CRASH);
    // The gateway would take a brace for the start of a fault.
    return `recording ${stringify([made, isStopped, [...texts.keys()], steps]).replace(/\{/g, '\\u007b')}\n`;
  };
};
