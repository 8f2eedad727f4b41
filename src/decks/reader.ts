// All that reads word lists. The build makes it a bundle of its own, so import it only with `import()`.
export { withInput } from './import/input';
export { readWordList } from './import/word-list';
export { previewList } from './preview';
