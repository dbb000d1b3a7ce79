// Pauses the main thread at its time limit, and writes the solution's frames to the reply.
const { writeSync } = require('fs');
const { reply, due } = require('worker_threads').workerData;

function writeStack() {
  const session = new (require('inspector').Session)();
  const own = new Set();
  session.connectToMainThread();
  session.on('Debugger.scriptParsed', ({ params }) => {
    if (params.url === 'solution.js') own.add(params.scriptId);
  });
  session.once('Debugger.paused', ({ params }) => {
    const frames = params.callFrames
      .filter(({ location }) => own.has(location.scriptId))
      .slice(0, 60) // Enough for a report to say "many times", rather than a false count.
      .map(({ location, functionName }) => [location.lineNumber + 1, functionName.slice(0, 40)]);
    if (frames.length) writeSync(reply, `where ${JSON.stringify(frames.reverse())}\n`);
    session.disconnect();
  });
  session.post('Debugger.enable');
  session.post('Debugger.pause');
  setTimeout(() => {}, 1e6); // A session does not keep its thread alive.
}

process.on('uncaughtException', () => {}); // Without an inspector, a timeout only lacks its line.
setTimeout(writeStack, due - Date.now());
