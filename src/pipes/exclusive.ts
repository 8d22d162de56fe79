type KeysOf<Union> = Union extends unknown ? keyof Union : never;

/** Each member also says that it lacks the others' fields, so any field can be read and none can be set in error. */
export type Exclusive<Union, Keys extends PropertyKey = KeysOf<Union>> = Union extends unknown
  ? Readonly<Union> & { readonly [Key in Exclude<Keys, keyof Union>]?: undefined }
  : never;
