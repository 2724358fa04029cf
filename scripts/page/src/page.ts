/** Small things that every part of the page does. */

export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Something that the build has put in the page, in one or more pieces. */
export function carried(name: string): string {
  const pieces = document.querySelectorAll(`script[data-name="${name}"]`);
  return Array.from(pieces, (piece) => piece.textContent).join("");
}

export function notify(sentence: string) {
  element("notice").hidden = !sentence;
  element("said").textContent = sentence;
}

export function download(name: string, data: BlobPart) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
}

/** Make a button ask for a file. */
export function onFile(
  id: string,
  megabytes: number,
  use: (name: string, data: Uint8Array) => void,
) {
  const chooser = element<HTMLInputElement>(`${id}-file`);
  element(id).onclick = () => chooser.click();
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (file && file.size > megabytes * 1e6) {
      notify(`${file.name} is over the limit of ${megabytes} MB.`);
    } else if (file) {
      use(file.name, new Uint8Array(await file.arrayBuffer()));
    }
    chooser.value = ""; // so that the same file can be chosen again
  };
}
