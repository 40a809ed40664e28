/** Every query of this page starts with it. */
export const VOTER_LIST = "voter-list";
