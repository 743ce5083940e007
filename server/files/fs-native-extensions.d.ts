declare module 'fs-native-extensions' {
  /** An exclusive lock that the system gives up when the descriptor closes, or its process dies. */
  export function tryLock(fd: number): boolean;
}
