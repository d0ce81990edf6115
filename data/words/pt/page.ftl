### Brazilian Portuguese, model-translated from the English in ../en/page.ftl.

loading = Carregando
stuck = O gato empacou
slow = Está demorando mais do que deveria.
try-again = Tentar de novo
rescue = Exportar meu progresso
go-back = Voltar
not-arrived = Essa parte do jogo não chegou. Confira sua conexão.
offline = Você está sem internet, e esse lugar ainda não está neste aparelho. Passe lá uma vez com internet, e ele fica guardado.
outdated = Parte do seu progresso vem de um Matchy Cat mais novo e está a salvo. Atualize o jogo para continuar com ela. Até lá, essa parte não é salva.
update = Atualizar
not-now = Agora não
needs-webgl = Matchy Cat precisa de WebGL 2, que este navegador não oferece.
unreadable-file = Não foi possível ler esse arquivo.
too-old = Este navegador é antigo demais para o Matchy Cat. É preciso ter Safari 16.4, Firefox 113, Chrome 96 ou uma versão mais nova.
tap-for-sound = Toque em qualquer lugar para ligar o som.
may-not-last = Este navegador pode esquecer seu progresso, por exemplo depois de uma semana sem jogar. Exporte-o para guardar uma cópia. Você também pode fazer isso nas configurações.
