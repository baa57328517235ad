document.title = 'Kibun Studio';
