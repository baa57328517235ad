import { render } from 'preact';
import { call, ghost } from './api';
import { startDocuments } from './editor/documents';
import { startReviewing } from './editor/review';
import { editorFor } from './editor/setup';
import { Notices, reportFailure } from './parts/notices';
import { language, lastName, recentGhosts } from './settings';
import './styles/base.css';
import './styles/desk.css';
import './styles/editor.css';
import './styles/views.css';
import './styles/welcome.css';
import { Desk } from './views/desk';
import { Welcome } from './views/welcome';

async function start() {
  const state = await call('state');
  language.value ??= state.language;

  if (state.ghost) {
    const { root } = (ghost.value = state.ghost);
    document.title = `${lastName(root)} – Kibun Studio`;
    recentGhosts.value = [root, ...recentGhosts.value.filter((each) => each !== root)].slice(0, 5);
    await startDocuments(editorFor);
    render(<Desk />, document.body);
    startReviewing();
  } else {
    render(<Welcome version={state.version} />, document.body);
  }
}

start().catch((reason) => {
  reportFailure(reason);
  render(<Notices />, document.body);
});
