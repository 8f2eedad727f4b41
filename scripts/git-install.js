const fs = require('node:fs');
const path = require('node:path');
const { name } = require('../package.json');

/**
 * `npm install -g` of a git URL links the package's folder to its temporary clone, and then unpacks
 * through that link into a folder that it deletes. With a real folder there, the install holds.
 */
function undoLinkToClone(root, { env, platform }) {
  const { npm_config_global: global, npm_config_global_prefix: prefix = '' } = env;
  const installed = path.join(prefix, platform === 'win32' ? '' : 'lib', 'node_modules', name);
  const isClone = global === 'true' && path.basename(root).startsWith('git-clone');
  // npm prepares the package twice, and the first time it still needs the link.
  const isFirstRun = Boolean(env._PACOTE_NO_PREPARE_);
  if (!isClone || isFirstRun || !fs.existsSync(installed)) return;
  if (fs.realpathSync(installed) !== fs.realpathSync(root)) return;
  fs.unlinkSync(installed);
  fs.mkdirSync(installed);
  copyDependencies(root, installed);
}

/** The link took the place of the packages that npm had put there. The clone has the same ones. */
function copyDependencies(root, installed) {
  const { packages } = JSON.parse(fs.readFileSync(path.join(root, 'package-lock.json'), 'utf8'));
  for (const [folder, { dev }] of Object.entries(packages)) {
    const source = path.join(root, folder);
    if (folder === '' || dev || !fs.existsSync(source)) continue;
    fs.cpSync(source, path.join(installed, folder), { recursive: true });
  }
}

module.exports = { undoLinkToClone };
