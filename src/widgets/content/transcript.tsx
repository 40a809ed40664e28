export function Transcript({ lines }: { lines: readonly { speaker: string; text: string }[] }) {
  return (
    <dl className="grid grid-cols-1 gap-6">
      {lines.map(({ speaker, text }) => (
        <div key={text} className="border-line border-l-4 pl-5 even:border-accent">
          <dt className="eyebrow mb-1">{speaker}</dt>
          <dd className="text-lg leading-relaxed">{text}</dd>
        </div>
      ))}
    </dl>
  );
}
