// Plays a few moves of the built game on a make-believe terminal, and keeps the code that V8 has
// compiled by then. src/cli/launch.ts starts from that cache. Code that is not used here stays out of
// it, since loading it would cost more than it saves. For the same reason, a later run adds caches only
// for the bundles that have none.
const fs = require('node:fs');
const { PassThrough } = require('node:stream');
const vm = require('node:vm');

const scripts = new Map();
vm.Script = class extends vm.Script {
  constructor(source, options) {
    super(source, options);
    scripts.set(options.filename, this);
  }
};
process.on('exit', () => {
  for (const [filename, script] of scripts) {
    const cache = `${filename}.${process.version}-${process.platform}-${process.arch}`;
    if (!fs.existsSync(cache)) fs.writeFileSync(cache, script.createCachedData());
  }
});

const [stdin, stdout] = [new PassThrough(), new PassThrough()];
for (const [name, stream] of Object.entries({ stdin, stdout })) {
  Object.assign(stream, { fd: 1, isTTY: true, columns: 80, rows: 24, setRawMode() {} });
  Object.defineProperty(process, name, { value: stream });
}

// Deal, pick by key, move, pick by mouse, and leave by Ctrl-C. A second Enter so soon would not count.
const inputs = ['\r', ' ', '\x1b[C', '\x1b[<0;36;9M', '\x03'];
stdout.resume().once('data', () => setInterval(() => stdin.write(inputs.shift() ?? ''), 50));
require(process.env.GAME);
