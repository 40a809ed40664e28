const STEPS = [
  {
    title: "Verify your e-mail",
    text: "It shows that the address is yours, so that you can invite others.",
  },
  {
    title: "Save your precinct",
    text: "Look up your address, and you will see who is organizing near you.",
  },
  {
    title: "Add three people",
    text: "Start with those who would pick up if you called. Saving sends them nothing.",
  },
];

export function QuickStart() {
  return (
    <ol className="grid grid-cols-1 gap-4">
      {STEPS.map(({ title, text }, index) => (
        <li key={title} className="flex gap-4 border-line border-t pt-4">
          <span aria-hidden className="headline w-6 shrink-0 text-4xl text-action">
            {index + 1}
          </span>
          <div>
            <h3 className="font-bold text-lg">{title}</h3>
            <p className="text-muted">{text}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}
