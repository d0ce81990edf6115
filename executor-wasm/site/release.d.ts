// What an export writes into index.html. xtask/packer has the same types.

export interface Pack {
  url: string;
  bytes: number;
  /** Before play, behind it, or only if the game asks. */
  when: "start" | "later" | "asked";
  brotli: boolean;
  /** The path and length of each, in the order that they are joined. */
  files: [string, number][];
}

export interface Release {
  name: string;
  /** The Brotli decoder, gzipped. */
  unpacker: Pack;
  /** The program's is the first. */
  packs: Pack[];
}
