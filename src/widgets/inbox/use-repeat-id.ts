import { useRef } from "react";

/** The same answers get the same id, so the server stores a double tap or a retry once. */
export function useRepeatId(): (answers: object) => string {
  const last = useRef({ text: "", id: "" });
  return (answers) => {
    const text = JSON.stringify(answers);
    if (text !== last.current.text) last.current = { text, id: crypto.randomUUID() };
    return last.current.id;
  };
}
