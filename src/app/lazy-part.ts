import { type ComponentType, lazy } from "react";
import { MissingPart } from "./missing-part.tsx";

type PropsOf<Part> = Part extends (props: infer Props) => unknown ? Props : never;

/** `lazy` for a named export. */
export function lazyPart<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
) {
  type Part = ComponentType<PropsOf<Module[Name]>>;
  return lazy(async (): Promise<{ default: Part }> => {
    try {
      return { default: (await load())[name] as Part };
    } catch (error) {
      if (import.meta.env.SSR) throw error;
      console.error(error);
      return { default: MissingPart as Part };
    }
  });
}
