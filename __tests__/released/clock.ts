/** Options for Node that make the built program believe that it is noon on `day`. */
export function clockAt(day) {
  const code = `
    const noon = new Date('${day}T12:00').getTime();
    globalThis.Date = class extends Date {
      static now = () => noon;
      constructor(...given) { super(...(given.length > 0 ? given : [noon])); }
    };`;
  return ['--import', `data:text/javascript,${encodeURIComponent(code)}`];
}
