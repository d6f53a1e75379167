/** The options set in the `option_fields` under `root`, typed as the API takes them. */
export function readOptions(root) {
  const options = {};
  for (const field of root.querySelectorAll("[data-option]")) {
    if (field.type === "checkbox") options[field.name] = field.checked;
    else if (field.value === "") continue;
    else options[field.name] = field.dataset.option === "text" ? field.value : Number(field.value);
  }
  return options;
}
