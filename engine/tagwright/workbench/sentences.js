// Vue redraws only the rows whose markup changed, so an edit leaves the reader's place in the text as it was.
export default {
  props: { rows: Array },
  template: `<div><div v-for="row in rows" class="sentence" v-html="row"></div></div>`,
};
