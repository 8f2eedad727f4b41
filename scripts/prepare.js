// npm runs this after an install from a checkout or a git URL, and before it packs.
const { execSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { undoLinkToClone } = require('./git-install');

const root = fs.realpathSync(path.join(__dirname, '..'));

undoLinkToClone(root, process);
if (!fs.existsSync(path.join(root, 'node_modules', 'esbuild'))) {
  execSync('npm ci --global=false --include=dev --ignore-scripts', { cwd: root, stdio: 'inherit' });
}
require('./build');
