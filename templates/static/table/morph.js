// Brings a part of the page up to date in place, so that focus, scrolling and typing survive.

/** An element with another id, data-key or first class is another thing, and is replaced. */
const identity = (node) => (node.nodeType === Node.ELEMENT_NODE
  ? `${node.tagName} ${node.id || node.dataset.key || node.classList[0]}`
  : node.nodeName);

export function morph(parent, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  updateChildren(parent, template.content);
}

function updateChildren(parent, wanted) {
  const incoming = [...wanted.childNodes].filter((node) => !isLayoutSpace(node));
  let cursor = parent.firstChild;
  incoming.forEach((node, index) => {
    const match = find(cursor, identity(node), incoming.slice(index + 1));
    if (!match) {
      parent.insertBefore(node, cursor);
      return;
    }
    removeFrom(cursor, match);
    update(match, node);
    cursor = match.nextSibling;
  });
  removeFrom(cursor, null);
}

const isLayoutSpace = (node) => node.nodeType === Node.TEXT_NODE && /^\s*\n\s*$/.test(node.data);

/** Moving a node would take its focus away, so the search never passes one that is needed later. */
function find(from, name, later) {
  for (let node = from; node; node = node.nextSibling) {
    const own = identity(node);
    if (own === name) return node;
    if (node.nodeType === Node.ELEMENT_NODE && later.some((other) => identity(other) === own)) break;
  }
  return null;
}

function removeFrom(node, until) {
  while (node !== until) {
    const next = node.nextSibling;
    node.remove();
    node = next;
  }
}

function update(node, wanted) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== wanted.data) node.data = wanted.data;
    return;
  }
  // A script fills an element marked data-scripted, and the player opens a <details>.
  if ("scripted" in wanted.dataset && "scripted" in node.dataset) return;
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "open") node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  updateChildren(node, wanted);
}
