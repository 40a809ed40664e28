export const mapSettings = {
  title: "Iowa's 4th District",
  /** What each form's State field starts with. */
  state: "IA",
  /** The first view. It draws back from this zoom as far as it must to show the whole district. */
  center: [-94.8, 42.3] as [longitude: number, latitude: number],
  zoom: 7,
  /** The address of a Protomaps archive, drawn underneath while there is signal. */
  onlineBasemap: null as string | null,
};
