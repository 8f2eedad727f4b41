/** Whatever these methods of a connection's object throw ends that connection, and not the host. */
export function contain<Name extends string>(
  object: Record<NoInfer<Name>, (...args: never[]) => unknown>,
  methods: readonly Name[],
  hangUp: () => void,
): void {
  for (const name of methods) {
    const method = object[name].bind(object);
    object[name] = (...args) => {
      try {
        return method(...args);
      } catch {
        return hangUp();
      }
    };
  }
}
