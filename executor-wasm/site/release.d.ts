// What an export writes into index.html. xtask/packer has the same types.

export interface Pack {
  url: string;
  bytes: number;
  /** Before play, behind it, at the door of a place, behind play there, or only if the game asks. */
  when: "start" | "later" | "door" | "behind" | "asked";
  /** For one that comes with a place: the id of each place that needs it. */
  places?: string[];
  brotli: boolean;
  /** The path and length of each, in the order that they are joined. */
  files: [string, number][];
}

export interface Place {
  id: string;
  /** The game asks for this file before any other of the place. */
  scene: string;
}

export interface Release {
  name: string;
  /** The Brotli decoder, gzipped. */
  unpacker: Pack;
  /** In the order that they are fetched. The program's is the first. */
  packs: Pack[];
  /** The file of each module of the program, by the number that its stubs ask for. */
  modules: string[];
  /** Those other than the cat's. */
  places: Place[];
}
