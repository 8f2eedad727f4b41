// Gathers the licence of all that the build bundles.
const fs = require('node:fs');
const path = require('node:path');

/** A file here, named after a package, covers what that package holds of other people's code. */
const notices = path.join(__dirname, 'notices');
const picturesLicence = path.join(__dirname, 'pixel-art', 'LICENSE.txt');

/** Less than this can only name a licence. */
const SHORTEST_LICENCE = 400;

const read = (file) => fs.readFileSync(file, 'utf8').trim();

function licenceOf(folder) {
  const { name, version } = JSON.parse(read(path.join(folder, 'package.json')));
  const files = fs
    .readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => path.join(folder, file));
  const text = files.map(read).join('\n\n');
  if (text.length < SHORTEST_LICENCE) {
    throw new Error(`${name} comes without the text of its licence, so it cannot be bundled.`);
  }
  const notice = path.join(notices, `${name}.txt`);
  return [`${name} ${version}\n\n${text}`, ...(fs.existsSync(notice) ? [read(notice)] : [])];
}

/** One text for the packages in these folders, and for the pictures. */
function licencesOf(folders) {
  const licences = [...folders.flatMap(licenceOf), read(picturesLicence)];
  return `${licences.join(`\n\n${'-'.repeat(72)}\n`)}\n`;
}

module.exports = { licencesOf };
