/** The files in a folder that was dropped. */

/** @param {FileSystemDirectoryEntry} folder */
async function* entriesOf(folder) {
  const reader = folder.createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} A folder is listed a part at a time. */
    const part = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (part.length === 0) return;
    yield* part;
  }
}

/**
 * All the files at any depth, but for hidden ones, such as those of `.git`.
 * @param {FileSystemDirectoryEntry} folder
 * @returns {AsyncGenerator<{file: File, path: string}>} A path starts with the folder's name.
 */
export async function* filesIn(folder) {
  for await (const entry of entriesOf(folder)) {
    if (entry.name.startsWith('.')) continue;
    if (entry.isDirectory) {
      yield* filesIn(/** @type {FileSystemDirectoryEntry} */ (entry));
    } else {
      const leaf = /** @type {FileSystemFileEntry} */ (entry);
      const file = await new Promise((resolve, reject) => leaf.file(resolve, reject));
      yield { file, path: entry.fullPath.slice(1) };
    }
  }
}
