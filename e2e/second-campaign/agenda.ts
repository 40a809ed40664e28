export const agenda = { title: "The Harbor Agenda", intro: "Two sample priorities." };

const position = (description: string) => ({
  description,
  policies: [{ title: "A first step", description }],
});

export const positions = {
  ferries: position("Every island gets a morning boat."),
  housing: position("Those who work here can live here."),
};
