// Calls a JavaScript solution. The wire format is in wire.py, and the reply's in replies.py.
// What it needs is bound first, since a solution may replace anything.
const { Array, ArrayBuffer, BigInt, Error, Math, Number, Object, Symbol, process } = globalThis;
const { openSync, readFileSync, writeSync } = require('fs');
const { join } = require('path');
const { Script, compileFunction, createContext } = require('vm');
const Module = module.constructor;
const { stringify } = JSON;
const { isArray } = Array;
const { abs } = Math;
const { cpuUsage, emit, hrtime, reallyExit, resourceUsage, platform } = process;

const END_OF_PRINTS = '\x1e\x1d';
// As in `at new Node (solution.js:2:5)` and `at get size [as size] (solution.js:7:3)`.
const OWN_FRAME = /^ +at (?:.*?(\S+)(?: \[as \S+\])? \()?solution\.js:(\d+):\d+\)?$/gm;
const [mode, seconds, requestPath, offset, replyPath, ...traceWindow] = process.argv.splice(2);
const filename = (process.argv[1] = join(__dirname, 'solution.js'));
const source = readFileSync(filename, 'utf8');
const request = readFileSync(requestPath);
const reply = openSync(replyPath, 'a');
let cursor = Number(offset);
let room = 64 << 20;
let needsMarks = false;
let began, cpuBegan, recording;

class Fault {
  constructor(fault, fields) {
    Object.assign(this, { fault }, fields);
  }
}

function token() {
  const start = cursor;
  cursor = request.indexOf(32, cursor) + 1;
  return request.latin1Slice(start, cursor - 1);
}

function take(List = Array) {
  const word = token();
  const tag = word[0];
  const text = word.slice(1);
  if (tag === 'L') return List.from({ length: Number(text) }, () => take(List));
  if (tag === 'S') return request.toString('utf8', cursor, (cursor += Number(text)));
  return tag === 'B' ? text === '1' : tag === 'G' ? BigInt(text) : Number(text);
}

const isList = (value) => isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);

// A generator and an iterator have no named constructor, only a tag.
function typeName(value) {
  if (typeof value === 'function') return 'Function';
  return `${value[Symbol.toStringTag] || value.constructor?.name || 'Object'}`;
}

// Marks each undefined and BigInt, which JSON cannot express. See `Returned.marks` in replies.py.
function marksOf(value) {
  if (!isList(value)) return value === undefined ? 'u' : typeof value === 'bigint' ? 'n' : '.';
  let marks = '';
  for (let index = 0; index < value.length; index++) marks += marksOf(value[index]);
  return marks;
}

function give(value, depth = 0) {
  if (isList(value)) {
    if (depth > 64) throw new Fault('unsendable', { name: 'Array', reason: ['endless list'] });
    if (value.length > room / 2) throw new Fault('too large');
    const items = [];
    let index = 0;
    try {
      for (; index < value.length; index++) items[index] = give(value[index], depth + 1);
    } catch (error) {
      if (error?.path) error.path = [index, ...error.path].slice(0, 8);
      throw error;
    }
    return `[${items.join(',')}]`;
  }
  if (value === undefined || typeof value === 'bigint') needsMarks = true;
  if (value && (typeof value === 'object' || typeof value === 'function' || typeof value === 'symbol')) {
    throw new Fault('unsendable', { name: typeName(value), path: [] });
  }
  // 2 ** 60 prints with its last digits rounded, and would be read as another integer.
  const isRounded = typeof value === 'number' && abs(value) > 2 ** 53 && abs(value) < 1e21;
  const text = typeof value === 'string' ? stringify(value) : `${isRounded ? BigInt(value) : value ?? null}`;
  if ((room -= text.length + 1) < 0) throw new Fault('too large');
  return text;
}

function describe(error) {
  if (error instanceof Fault) return error;
  if (!(error instanceof Error)) {
    const text = require('util').inspect(error).slice(0, 999);
    return new Fault('exception', { text, reason: ['threw', text] });
  }
  const lines = `${error.stack}`.matchAll(OWN_FRAME);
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
function load(ending, parsingContext, self = globalThis.exports) {
  let body;
  try {
    body = compileFunction(source + ending, [], { filename: 'solution.js', parsingContext });
  } catch (error) {
    const lastLine = source.trimEnd().split('\n').length;
    const line = /solution\.js:(\d+)/.exec(error.stack);
    const frames = line ? [[Math.min(line[1], lastLine), '']] : [];
    throw new Fault('compile', { name: error.name, text: error.message, frames });
  }
  return body.call(self);
}

function call(values, ...place) {
  const solution = load("\n;return typeof solution === 'function' && solution;", ...place);
  if (!solution) throw new Fault('no solution');
  return solution(...values);
}

function stop() {
  const elapsed = hrtime.bigint() - began;
  const { user, system } = cpuUsage(cpuBegan);
  const kilobytes = platform === 'linux'
    ? /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'latin1'))[1]
    : platform === 'win32' ? resourceUsage().maxRSS : 0; // On a Mac its unit depends on the version.
  writeSync(reply, `stop ${elapsed} ${kilobytes * 1024} ${(user + system) * 1000}\n`);
  if (recording) writeSync(reply, recording());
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

// Each call has a context of its own, so not even a changed prototype reaches the next.
function runBatch() {
  const deadline = Date.now() + seconds * 500;
  const answers = [];
  const count = needsNode() ? 0 : Number(token().slice(1));
  const script = new Script('judge$call()');
  while (answers.length < count && Date.now() < deadline) {
    const context = createContext();
    const [List, self, own] = new Script('[Array, {}, console]').runInContext(context);
    own.log = own.error = own.info = own.warn = own.debug = (...values) => console.log(...values);
    const values = take(List);
    context.judge$call = () => call(values, context, self);
    const called = hrtime.bigint();
    try {
      const value = script.runInContext(context, { timeout: Math.max(deadline - Date.now(), 1) });
      const elapsed = hrtime.bigint() - called;
      answers.push(`[${give(value)},${elapsed}]`);
    } catch (error) {
      if (error?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') break;
      answers.push('null');
    }
    writeSync(1, END_OF_PRINTS);
  }
  finish(() => `[${answers.join(',')}]`);
}

// Tells whether the source may use something that Node has and a new context lacks.
function needsNode() {
  const names = 'Object.getOwnPropertyNames(globalThis)';
  const plain = new Set(new Script(names).runInNewContext());
  const own = Object.getOwnPropertyNames(globalThis).filter((name) => !plain.has(name));
  const words = new Set(source.match(/[\w$]+/g));
  return [...own, 'globalThis', 'eval', 'Function'].some((name) => words.has(name))
    || /\bconsole\b(?!\.(log|error|info|warn|debug)\()|\\u/.test(source);
}

// Starts a thread that writes the solution's stack at its limit, so that a timeout can name its
// line.
function watch() {
  const { Worker } = require('worker_threads');
  const workerData = { reply, due: Date.now() + seconds * 1000 };
  new Worker(join(__dirname, 'watch.cjs'), { workerData }).unref();
}

function runOnce(values) {
  try {
    const value = call(values);
    finish(() => give(value) + (needsMarks ? `,"marks":"${marksOf(value)}"` : ''));
  } catch (error) {
    fail(error);
  }
}

Error.stackTraceLimit = 1000; // Node keeps ten frames, so deeper recursion would be miscounted.
provideModule();
const given = mode === 'call' ? take() : [];
if (mode !== 'batch' && Number(seconds)) watch();
if (traceWindow.length) recording = require('./tracing.cjs')(traceWindow.map(Number), () => finish(() => 'null'));
writeSync(reply, 'start\n');
cpuBegan = cpuUsage();
began = hrtime.bigint();
({ stdio: runProgram, batch: runBatch, call: runOnce })[mode](given);
