// How blessed is bundled. Its version is pinned, since this depends on its files.
const fs = require('node:fs');
const path = require('node:path');

const WIDGETS = ['Node', 'Screen', 'Element', 'Box'];

function exportOf(name) {
  const file = name.toLowerCase();
  return `exports.${name} = exports.${file} = require('./widgets/${file}');`;
}

/** Takes out the text from `start` up to `end`. */
const without = (start, end) => (source) => {
  const from = source.indexOf(start);
  const to = source.indexOf(end, from);
  if (from < 0 || to < 0) throw new Error(`blessed no longer has "${start}".`);
  return source.slice(0, from) + source.slice(to);
};

/** By file. Each but the first drops a table that blessed would build at every start, for nothing. */
const EDITS = {
  // It requires its widgets by computed names, which no bundler can follow.
  'widget.js': () => WIDGETS.map(exportOf).join('\n'),
  // The names in terminfo files, none of which the game reads.
  'tput.js': without('Tput._alias = ', 'Tput.prototype.has = '),
  // The nearest of 8 colours to each of 256, which the same file then overwrites.
  'colors.js': without('exports.ccolors = (function', 'var colorNames = '),
  // Widths of characters, for the text in a box. The game measures and paints text itself.
  'unicode.js': () => 'exports.chars = {};',
};

const trimBlessed = {
  name: 'trim-blessed',
  setup(build) {
    build.onLoad({ filter: /blessed[\\/]lib[\\/]\w+\.js$/ }, ({ path: file }) => {
      const edit = EDITS[path.basename(file)];
      return edit && { contents: edit(fs.readFileSync(file, 'utf8')) };
    });
  },
};

/** blessed loads these at once, though it needs them only for what the game seldom or never does. */
const loadWhenUsed = {
  name: 'load-when-used',
  setup(build) {
    build.onResolve({ filter: /^(assert|child_process)$/ }, ({ path: name, importer }) =>
      importer.includes('blessed') ? { path: name, namespace: 'when-used' } : null,
    );
    build.onLoad({ filter: /./, namespace: 'when-used' }, ({ path: name }) => ({
      contents: `module.exports = new Proxy({}, { get: (_, key) => require('node:${name}')[key] });`,
    }));
  },
};

module.exports = { blessedPlugins: [trimBlessed, loadWhenUsed] };
