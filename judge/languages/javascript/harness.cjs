// Calls a JavaScript solution. The wire format is in wire.py, and the reply's in replies.py.
// What it needs is bound first, since a solution may replace anything.
const { openSync, readFileSync, writeSync } = require('fs');
const { compileFunction } = require('vm');
const { stringify } = JSON;
const { isArray } = Array;
const { hrtime, reallyExit, resourceUsage, platform } = process;

const [mode, requestPath, offset, replyPath] = process.argv.slice(2);
const source = readFileSync(`${__dirname}/solution.js`, 'utf8');
const request = readFileSync(requestPath);
const reply = openSync(replyPath, 'a');
let cursor = Number(offset);
let room = 64 << 20;
let began;

class Fault {
  constructor(fault, name = '', text = '', frames = []) {
    Object.assign(this, { fault, name, text, frames });
  }
}

function take() {
  const tag = String.fromCharCode(request[cursor]);
  const end = request.indexOf(32, cursor);
  const text = request.latin1Slice(cursor + 1, end);
  cursor = end + 1;
  if (tag === 'L') return Array.from({ length: Number(text) }, take);
  if (tag === 'S') return request.toString('utf8', cursor, (cursor += Number(text)));
  return tag === 'B' ? text === '1' : tag === 'G' ? BigInt(text) : Number(text);
}

function give(value, depth = 0) {
  if (isArray(value) || ArrayBuffer.isView(value)) {
    if (depth > 64) throw new Fault('unsendable', 'endless list');
    const items = [];
    for (let index = 0; index < value.length; index++) items[index] = give(value[index], depth + 1);
    return `[${items.join(',')}]`;
  }
  if (value === undefined || value === null) return 'null';
  if (typeof value === 'object' || typeof value === 'function' || typeof value === 'symbol') {
    throw new Fault('unsendable', value.constructor?.name ?? 'Object');
  }
  const text = typeof value === 'string' ? stringify(value) : `${value}`;
  if ((room -= text.length + 1) < 0) throw new Fault('too large');
  return text;
}

function describe(error) {
  if (error instanceof Fault) return error;
  if (!(error instanceof Error)) return new Fault('exception', 'thrown', String(error).slice(0, 999));
  const lines = `${error.stack}`.matchAll(/at (?:(\S+) .*?\()?solution\.js:(\d+):/g);
  const frames = [...lines].map(([, name, line]) => [Number(line), name ?? '']).reverse();
  const kind = /allocation failed/.test(error.message) ? 'memory' : 'exception';
  return new Fault(kind, error.name, `${error.message}`.slice(0, 999), frames);
}

// As a function's body the file is in sloppy mode, as on the site, and its variables are fresh.
function load(ending) {
  let body;
  try {
    body = compileFunction(source + ending, [], { filename: 'solution.js' });
  } catch (error) {
    const lastLine = source.trimEnd().split('\n').length;
    const line = /solution\.js:(\d+)/.exec(error.stack);
    throw new Fault('compile', error.name, error.message, line ? [[Math.min(line[1], lastLine), '']] : []);
  }
  return body();
}

function call(values) {
  const solution = load("\n;return typeof solution === 'function' && solution;");
  if (!solution) throw new Fault('no solution');
  return solution(...values);
}

function stop() {
  const elapsed = hrtime.bigint() - began;
  const kilobytes = platform === 'linux'
    ? /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'latin1'))[1]
    : resourceUsage().maxRSS;
  writeSync(reply, `stop ${elapsed} ${kilobytes * 1024}\n`);
}

function finish(answer) {
  stop();
  let json;
  try {
    json = `{"value":${answer()}}`;
  } catch (error) {
    json = stringify(describe(error));
  }
  writeSync(reply, json);
  reallyExit(0);
}

function fail(error) {
  finish(() => { throw error; });
}

Object.assign(globalThis, { require, module, exports });
const values = mode === 'stdio' ? [] : take();
writeSync(reply, 'start\n');
began = hrtime.bigint();
try {
  if (mode === 'stdio') {
    process.on('uncaughtException', fail);
    load('');
    process.on('exit', stop);
  } else if (mode === 'batch') {
    const answers = [];
    try {
      for (const each of values) answers.push(give(call(each)));
    } finally {
      finish(() => `[${answers.join(',')}]`);
    }
  } else {
    const value = call(values);
    finish(() => give(value));
  }
} catch (error) {
  fail(error);
}
