export const mapSettings = {
  title: "The Midcoast",
  state: "ME",
  center: [-69.3, 44.1] as [longitude: number, latitude: number],
  zoom: 8,
  onlineBasemap: null as string | null,
};
