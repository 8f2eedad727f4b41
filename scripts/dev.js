// Builds the game, and again whenever a file in src/ is saved.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { clearTimeout, setTimeout } = require('node:timers');

/** An editor's one save can be several events. */
const SETTLE_MS = 100;

function build() {
  console.log('Building.');
  const { status } = spawnSync(process.execPath, [path.join(__dirname, 'build.js')], {
    stdio: 'inherit',
  });
  console.log(status === 0 ? 'Built. "npm start" plays it.' : 'The build failed.');
}

let timer;
fs.watch(path.join(__dirname, '..', 'src'), { recursive: true }, () => {
  clearTimeout(timer);
  timer = setTimeout(build, SETTLE_MS);
});
build();
