// Calls a JavaScript solution. The wire format is in wire.py, and the reply's in replies.py.
// What it needs is bound first, since a solution may replace anything.
const { openSync, readFileSync, writeSync } = require('fs');
const { join } = require('path');
const { compileFunction } = require('vm');
const Module = module.constructor;
const { stringify } = JSON;
const { isArray } = Array;
const { emit, hrtime, reallyExit, resourceUsage, platform } = process;

const [mode, requestPath, offset, replyPath] = process.argv.splice(2);
const filename = (process.argv[1] = join(__dirname, 'solution.js'));
const source = readFileSync(filename, 'utf8');
const request = readFileSync(requestPath);
const reply = openSync(replyPath, 'a');
let cursor = Number(offset);
let room = 64 << 20;
let began;

class Fault {
  constructor(fault, fields) {
    Object.assign(this, { fault }, fields);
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
    if (depth > 64) throw new Fault('unsendable', { name: 'Array', reason: ['endless list'] });
    const items = [];
    for (let index = 0; index < value.length; index++) items[index] = give(value[index], depth + 1);
    return `[${items.join(',')}]`;
  }
  if (value === undefined || value === null) return 'null';
  if (typeof value === 'object' || typeof value === 'function' || typeof value === 'symbol') {
    throw new Fault('unsendable', { name: value.constructor?.name ?? 'Object' });
  }
  const text = typeof value === 'string' ? stringify(value) : `${value}`;
  if ((room -= text.length + 1) < 0) throw new Fault('too large');
  return text;
}

function describe(error) {
  if (error instanceof Fault) return error;
  if (!(error instanceof Error)) {
    const text = require('util').inspect(error).slice(0, 999);
    return new Fault('exception', { text, reason: ['threw', text] });
  }
  const lines = `${error.stack}`.matchAll(/at (?:(\S+) .*?\()?solution\.js:(\d+):/g);
  const frames = [...lines].map(([, name, line]) => [Number(line), name ?? '']).reverse();
  const kind = /allocation failed/.test(error.message) ? 'memory' : 'exception';
  return new Fault(kind, { name: `${error.name}`, text: `${error.message}`.slice(0, 999), frames });
}

// A program is the main module. A function's file is one that the main module requires.
// The names are globals rather than parameters, so that a solution may declare them for itself.
function provideModule() {
  const own = new Module(filename, mode === 'stdio' ? null : module);
  own.filename = filename;
  if (mode === 'stdio') process.mainModule = Object.assign(own, { id: '.' });
  const names = { module: own, exports: own.exports, require: Module.createRequire(filename) };
  Object.assign(globalThis, names, { __filename: filename, __dirname });
}

// As a function's body the file is in sloppy mode, as on the site, and its variables are fresh.
function load(ending) {
  let body;
  try {
    body = compileFunction(source + ending, [], { filename: 'solution.js' });
  } catch (error) {
    const lastLine = source.trimEnd().split('\n').length;
    const line = /solution\.js:(\d+)/.exec(error.stack);
    const frames = line ? [[Math.min(line[1], lastLine), '']] : [];
    throw new Fault('compile', { name: error.name, text: error.message, frames });
  }
  return body.call(globalThis.exports);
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

// Watches the events without being a listener, so that the program's own listeners come first.
function runProgram() {
  const uncaught = [];
  let isExiting = false;
  process.emit = function (event, ...details) {
    if (event === 'exit') isExiting = true;
    const isHandled = emit.call(this, event, ...details);
    if (event === 'uncaughtException' && !isHandled) {
      uncaught.push(details[0]);
      if (!isExiting) process.exit(1);
    }
    if (isExiting && uncaught.length) fail(uncaught[0]);
    if (event === 'exit') stop();
    return isHandled;
  };
  load('');
}

function runBatch(rows) {
  const answers = [];
  try {
    for (const row of rows) answers.push(give(call(row)));
  } finally {
    finish(() => `[${answers.join(',')}]`); // The judge runs a failed input again, alone.
  }
}

function runOnce(values) {
  try {
    const value = call(values);
    finish(() => give(value));
  } catch (error) {
    fail(error);
  }
}

provideModule();
const given = mode === 'stdio' ? [] : take();
writeSync(reply, 'start\n');
began = hrtime.bigint();
({ stdio: runProgram, batch: runBatch, call: runOnce })[mode](given);
