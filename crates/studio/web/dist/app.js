/*! Holds others' code under the licences in licences.txt. */
var D,zl,$i,an,_i,jr,Pl,Nr,Ol,Mi,Si,Ef,Go=Symbol.for("pv"),Wr={},Hr=[],Rf=/^m(i|n|o|s|text|space)$/,Al=Array.isArray,Ci=Hr.slice,_n=Object.assign;function xn(t){t&&t.parentNode&&t.remove()}function Gr(t,e,n){var o,r,i,s={},u=arguments.length;for(i in e)i=="key"?o=e[i]:i=="ref"&&typeof t!="function"?r=e[i]:s[i]=e[i];return u>2&&(s.children=u>3?Ci.call(arguments,2):n),Ho(t,s,o,r,null)}function Ho(t,e,n,o,r){var i={type:t,props:e,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Go,__v:r||++zl,__i:-1,__u:0};return!r&&D.vnode&&D.vnode(i),i}function T(t){return t.children}function Yn(t,e){this.props=t,this.context=e,this.__g=0}function Sn(t,e){if(e!=null){for(var n;e<t.__k.length;e++)if((n=t.__k[e])&&n.__e)return n.__e;if(typeof t.type!="function"||t.props.__P)return null}return t.__&&Sn(t.__,t.__i+1)}function Rl(t){(8&t.__g||(t.__g|=8,an.push(t),jr++))&&_i==D.debounceRendering||((_i=D.debounceRendering)||queueMicrotask)(Fl)}function Fl(){try{for(var t,e,n,o,r,i,s,u=1;an.length;)if(D.__k&&D.__k(),an.length>u&&an.sort(Pl),t=an.shift(),u=an.length,t&&8&t.__g&&(r=t.__P)&&(o=(e=t.__v).__e,i=[],s=[],(n=_n({constructor:Go},e)).__v=e.__v+1,D.vnode&&D.vnode(n),Ei(r,n,e,t.__n,r.namespaceURI,32&e.__u?[o]:null,i,o||Sn(e),32&e.__u,s),n.__v=e.__v,n.__.__k[n.__i]=n,ql(i,n,s),e.__=e.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(c){return c&&(n.__e=c.__e)})}finally{(jr=an.length)&&(_i||queueMicrotask)(Fl)}}function Ll(t,e,n,o,r,i,s,u,c,f,p){var b,y,g,E,G,U,J,B=o.__k||Hr;for(Al(e)||(e=[e]),c=Tf(n,e,B,c,U=e.length),b=0;b<U;b++)(g=n.__k[b])!=null&&(y=~g.__i&&B[g.__i]||Wr,g.__i=b,J=Ei(t,g,y,r,i,s,u,c,f,p),E=g.__e,(y.ref!=g.ref||8&y.__u)&&(y.ref&&Ri(y.ref,null,g,y),g.ref&&p.push(g.ref,g.__c||E,g)),G=G||E,!(4&g.__u)||g.__v&&c&&c==y.__e&&typeof g.type=="function"?typeof g.type=="function"&&J!==void 0?c=J:E&&(c=E.nextSibling):c=Dl(g,c,t,!y.__v),y.__&&(y.__=y.__e=null),g.__u&=-21);return n.__e=G,c}function Tf(t,e,n,o,r){var i,s,u,c,f,p,b,y,g,E=n.length,G=E,U=0,J=0,B=t.__k=Array(r);for(i=0;i<r;i++)(s=e[i])!=null&&typeof s!="boolean"&&typeof s!="function"?(typeof s!="object"||s.constructor===String?s=B[i]=Ho(null,s):Al(s)?s=B[i]=Ho(T,{children:s}):s.constructor===Go&&s.__b?s=B[i]=Ho(s.type,s.props,s.key,s.ref,s.__v):B[i]=s,c=i+U,s.__=t,s.__b=t.__b+1,u=null,~(f=s.__i=zf(s,n,c,G))&&(G--,(u=n[f])&&(u.__u|=2)),u&&u.__v?(s.__u|=16,f==c-1?U--:f==c+1?U++:f!=c&&(f>c?U--:U++,J=1)):(~f||(r>E?U--:r<E&&U++),typeof s.type!="function"&&(s.__u|=4))):B[i]=null;if(J){for(p=[],b=[],i=0;i<r;i++)if((s=B[i])&&16&s.__u){for(U=0,y=p.length;U<y;)p[g=U+y>>1]<s.__i?U=g+1:y=g;p[U]=s.__i,b[i]=U+1}for(U=p.length;i--;)b[i]&&(b[i]==U?U--:B[i].__u|=4)}if(G)for(i=0;i<E;i++)!(u=n[i])||2&u.__u||(u.__e==o&&(o=Sn(u)),Ti(u,u));return o}function Dl(t,e,n,o){var r,i,s,u,c;if(typeof t.type=="function"){if(t.props.__P)return e;if(r=t.__k)for(i=0;i<r.length;i++)(s=r[i])&&(s.__=t,e=Dl(s,e,n,!1));return e}for(e&&!e.parentNode&&(e=Sn(t))&&!e.parentNode&&(e=null),u=t.__e,c=e;c&&c.nodeType==8;)c=c.nextSibling;for(u!=c&&(!o&&n.moveBefore&&u.parentNode?n.moveBefore(u,e):n.insertBefore(u,e||null)),e=u;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function zf(t,e,n,o){var r,i=t.key,s=t.type,u=e[n],c=u&&!(2&u.__u);if(u===null&&i==null||c&&i==u.key&&s==u.type)return n;if(o>(c?1:0)){for(r=n-1;r>=0;r--)if((u=e[r])&&!(2&u.__u)&&i==u.key&&s==u.type)return r;for(r=n+1;r<e.length;r++)if((u=e[r])&&!(2&u.__u)&&i==u.key&&s==u.type)return r}return-1}function Tl(t,e,n){n==null&&(n=""),e[0]=="-"?t.setProperty(e,n):t[e]=n}function Br(t,e,n,o,r){var i,s;if(e=="style")if(typeof n=="string")t.style.cssText=n;else{if(typeof o=="string"&&(t.style.cssText=o=""),o)for(e in o)n&&e in n||Tl(t.style,e);if(n)for(e in n)o&&n[e]===o[e]||Tl(t.style,e,n[e])}else if(e[0]=="o"&&e[1]=="n")typeof n!="function"&&(n=null),(t.__e||(t.__e={}))[e]=n,n&&typeof o=="function"||(s=Si[e]||(Si[e]=Pf(e)),(t.__a||(t.__a={}))[e]=Mi,i=e!=(e=e.replace(Ol,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),n?t.addEventListener(e,s,i):t.removeEventListener(e,s,i));else{if(r=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&n==1?"":n)}}function Pf(t){return function(e){var n=this.__e;if(n){if(n=n[t],e[Nr]==null)e[Nr]=Mi++;else if(e[Nr]<this.__a[t])return;return n(D.event?D.event(e):e)}}}function Ei(t,e,n,o,r,i,s,u,c,f){var p,b,y,g,E,G,U,J,B,ie,Q,jo,Wo,Jn,wt,x,$,j,Se=e.type;if(e.constructor!==Go)return null;128&n.__u&&(c=32&n.__u,p=n.__c.__z)&&(e.__u|=c,b=i=[],p.nodeType==8?u=Ur(p,i):i.push(p),u=i[0]||u),(p=D.__b)&&p(e);e:if(typeof Se=="function"){y=s.length;try{if(J=e.props,B=(p=Se.prototype)&&p.render,ie=(p=Se.contextType)&&o[p.__c],Q=p?ie?ie.props.value:p.__:o,(g=n.__c)?(e.__c=g,2&g.__g&&(g.__g|=1)):(B?e.__c=g=new Se(J,Q):(e.__c=g=new Yn(J,Q),g.constructor=Se,g.render=Af),ie&&ie.sub(g),g.state||(g.state={}),g.__n=o,g.__g|=8,g.__h=[],g.__k=[]),B&&(g.__s||(g.__s=g.state),Se.getDerivedStateFromProps&&(g.__s==g.state&&(g.__s=_n({},g.__s)),_n(g.__s,Se.getDerivedStateFromProps(J,g.__s)))),E=g.props,G=g.state,g.__v=e,n.__c){if(J!==E&&B&&!Se.getDerivedStateFromProps&&g.componentWillReceiveProps&&g.componentWillReceiveProps(J,Q),e.__v==n.__v&&!(8&g.__g)||!(4&g.__g)&&g.shouldComponentUpdate&&g.shouldComponentUpdate(J,g.__s,Q)===!1){e.__v!=n.__v&&(g.props=J,g.state=g.__s,g.__g&=-9),e.__e=n.__e,e.__k=n.__k,e.__k.some(function(ve){ve&&(ve.__=e)}),Hr.push.apply(g.__h,g.__k),g.__k=[],g.__h.length&&s.push(g),u=Sn(n);break e}g.componentWillUpdate&&g.componentWillUpdate(J,g.__s,Q),B&&g.componentDidUpdate&&g.__h.push(function(){g.componentDidUpdate(E,G,U)})}else B&&!Se.getDerivedStateFromProps&&g.componentWillMount&&g.componentWillMount(),B&&g.componentDidMount&&g.__h.push(g.componentDidMount);g.context=Q,g.props=J,g.__P=t,g.__g&=-5,jo=D.__r,Wo=B?1:25;do g.__g&=-9,jo&&jo(e),p=g.render(g.props,g.state=g.__s,g.context);while(8&g.__g&&--Wo);B&&(Hr.push.apply(g.__h,g.__k),g.__k=[]),g.state=g.__s,g.getChildContext&&(o=_n({},o,g.getChildContext())),B&&n.__c&&g.getSnapshotBeforeUpdate&&(U=g.getSnapshotBeforeUpdate(E,G)),Jn=p&&p.type===T&&p.key==null?p.props.children:p,J.__P&&(p=u,r=(t=J.__P).namespaceURI,c=i=null,n.props&&n.props.__P!=t&&(n.__k.some(function(ve){ve&&Ti(ve,ve)}),n.__k=null),u=n.__k&&Sn(n,0)),u=Ll(t,Jn,e,n,o,r,i,s,u,c,f),J.__P&&(e.__e=null,u=p),e.__u&=-161,b&&b.some(xn),g.__h.length&&s.push(g),1&g.__g&&(g.__g&=-4)}catch(ve){if(s.length=y,e.__v=null,c||i)if(ve&&ve.then){if(e.__u|=128|c,i){for(~($=i.indexOf(u||void 0))||($=i.length);(j=i[$-1])&&j.nodeType==8;)$--;for(;$<i.length;$++)if(j=i[$])if(i[$]=null,wt){if(j==x)break}else{if(j.nodeType!=8)break;j.data.startsWith("$s")&&(x=Ur(wt=j))}}if(!wt){for(;u&&u.nodeType==8&&u.nextSibling;)u=u.nextSibling;wt=u}(p=Ur(wt=e.__c.__z||(e.__c.__z=wt)))?(e.__e=wt,u=p):e.__e=u,u=u&&u.nextSibling}else i&&i.some(xn);else e.__e=n.__e;e.__k||(e.__k=n.__k||[]),e.__k.some(function(Qe){Qe&&(Qe.__=e)}),ve&&ve.then||Il(e),(p=n.__c)&&p.__v!=e&&((e.__c=p).__v=e),D.__e(ve,e,n)}}else u=e.__e=Of(n.__e,e,n,o,r,i,s,c,f,t);return(p=D.diffed)&&p(e),u}function Ur(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var n=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))n++;else if(t.data.startsWith("/$s")&&!--n)return t}e&&e.push(t)}}function Il(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(Il))}function ql(t,e,n){for(var o=0;o<n.length;)Ri(n[o++],n[o++],n[o++]);D.__c&&D.__c(e,t),t.some(function(r){try{t=r.__h,r.__h=[],t.some(function(i){i.call(r)})}catch(i){D.__e(i,r.__v)}})}function Of(t,e,n,o,r,i,s,u,c,f){var p,b,y,g,E,G,U,J,B=n.props||Wr,ie=e.props,Q=e.type;if(Q=="svg"?r="http://www.w3.org/2000/svg":Q=="math"?r="http://www.w3.org/1998/Math/MathML":r||(r="http://www.w3.org/1999/xhtml"),i){for(p=0;p<i.length;p++)if((E=i[p])&&(Q?E.localName==Q:E.nodeType==3)){t=E,i[p]=null;break}}if(!t){if(J=f.ownerDocument||document,!Q)return J.createTextNode(ie);t=J.createElementNS(r,Q,ie.is?ie:f),u&&(D.__m&&D.__m(e,i),u=!1),i=null}if(Q){if(f=Q=="template"&&t.content||t,i=Q=="textarea"&&ie.defaultValue!=null?null:i&&Ci.call(f.childNodes),!u&&i)for(B={},p=0;p<t.attributes.length;p++)B[(E=t.attributes[p]).name]=E.value;for(p in B)E=B[p],p=="dangerouslySetInnerHTML"?y=E:p=="children"||p in ie||p=="value"&&"defaultValue"in ie||p=="checked"&&"defaultChecked"in ie||Br(t,p,null,E,r);for(p in ie)E=ie[p],p=="children"?g=E:p=="dangerouslySetInnerHTML"?b=E:p=="value"?G=E:p=="checked"?U=E:u&&typeof E!="function"||B[p]===E||Br(t,p,E,B[p],r);b?(u||y&&(b.__html==y.__html||b.__html==t.innerHTML)||(t.innerHTML=b.__html),e.__k=[]):(y&&(t.textContent=""),(Q=="foreignObject"||r=="http://www.w3.org/1998/Math/MathML"&&Rf.test(Q))&&(r="http://www.w3.org/1999/xhtml"),Ll(f,g,e,n,o,r,i,s,i?i[0]:n.__k&&Sn(n,0),u,c),i&&i.some(xn)),u&&Q!="textarea"||(p="value",Q=="progress"&&G==null?t.removeAttribute(p):G==null||G===t[p]&&(Q!="progress"||G)||Br(t,p,G,B[p],r),p="checked",U!=null&&U!=t[p]&&Br(t,p,U,B[p],r))}else B===ie||u&&t.data==ie||(t.data=ie);return t}function Ri(t,e,n,o){try{typeof t=="function"?e?e.__x=t(e)||1:o&&(o=o.__c||o.__e)&&(e=o.__x)&&(o.__x=null,typeof e=="function"?e():t(null)):t.current=e}catch(r){D.__e(r,n)}}function Ti(t,e,n){var o,r,i,s;if(D.unmount&&D.unmount(t),!(o=t.ref)||o.current&&o.current!=t.__e||Ri(o,null,e,t),o=t.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(u){D.__e(u,e)}o.__P=o.__n=null}if(o=t.__k)for(s=0;s<o.length;s++)o[s]&&Ti(o[s],e,typeof t.type!="function"||n&&!t.props.__P);n||((o=t.__c)&&(o=o.__z)&&(r=Ur(o,i=[]))&&(o==t.__e&&i.some(xn),xn(r),xn(o)),xn(t.__e)),t.__e=t.__c=t.__=null}function Af(t,e,n){return this.constructor(t,n)}function Bl(t,e){var n,o,r,i;D.__&&D.__(t,e),e.nodeType==9&&(e=e.documentElement),o=(n=t&&32&t.__u)?null:e.__k,e.__k=Ho(T,{children:[t]}),r=[],i=[],Ei(e,e.__k,o||Wr,Wr,e.namespaceURI,o?null:e.firstChild?Ci.call(e.childNodes):null,r,o?o.__e:e.firstChild,n,i),ql(r,e.__k,i),e.__k.props.children=null}D={__e:function(t,e,n,o){for(var r,i,s;e=e.__;)if((r=e.__c)&&(e=r.__v)&&!(1&r.__g)){r.__g|=4;try{if((s=(i=r.constructor)&&i.getDerivedStateFromError)&&r.setState(i.getDerivedStateFromError(t)),r.componentDidCatch&&(r.componentDidCatch(t,o||{}),s=1),s&&8&r.__g)return void(r.__g|=2)}catch(u){t=u}}throw jr=0,t}},zl=0,$i=function(t){return t!=null&&t.constructor===Go},Yn.prototype.setState=function(t,e){var n=this.__s;n&&n!=this.state||(n=this.__s=_n({},this.state)),typeof t=="function"&&(t=t(_n({},n),this.props)),t&&(_n(n,t),this.__v&&(e&&this.__k.push(e),Rl(this)))},Yn.prototype.forceUpdate=function(t){this.__v&&(this.__g|=4,t&&this.__h.push(t),Rl(this))},Yn.prototype.render=T,an=[],jr=0,Pl=function(t,e){return t.__v.__b-e.__v.__b},Nr=Symbol(),Ol=/(PointerCapture)$|Capture$/i,Mi=0,Si={},Ef=0;var Kl,Nt,Nl,Ff=Object.is,zi=0,Jl=[],Vr=[],be=D,Ul=be.__r,jl=be.diffed,Wl=be.__c,Hl=be.unmount;function Kr(t){var e=Kl++;be.__h&&be.__h(Nt,e,zi||t),zi=0;var n=Nt.__H||(Nt.__H={__:[],__h:[]});return n.__[e]||(n.__[e]={})}function pt(t,e){var n=Kr(3);!be.__s&&Oi(n.__H,e)&&(n.__P=!0,n.__=t,n.u=e,Nt.__H.__h.push(n))}function sn(t,e){var n=Kr(4);!be.__s&&Oi(n.__H,e)&&(n.__P=!1,n.__=t,n.u=e,Nt.__h.push(n))}function ye(t){return zi=5,Jr(function(){return{current:t}},[])}function Jr(t,e){var n=Kr(7);return Oi(n.__H,e)&&(n.__=t(),n.__H=e),n.__}function kt(){for(var t=Kr(11),e=Nt.__v;!t.__;){var n=e.__c||e,o=n.__m||!e.__&&(n.__m=["P0",0]);o&&(t.__=o[0]+"-"+o[1]++),e=e.__}return t.__}function Yl(t){for(var e,n=[],o=function(){try{Vo(e)}catch(r){t?be.__e(r,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw r},n.push(e))}};e=Vr.shift();)o();Vr=n}function Lf(){var t;do for(Yl(1);t=Jl.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(Vo),e.__h.some(Pi),e.__h=[]}catch(n){e.__h=[],be.__e(n,t.__v)}}while(Vr.length)}be.__k=Yl,be.__r=function(t){Ul&&Ul(t);var e=t.__c,n=e.__H;n&&(Nt==e?e.__h=[]:(n.__h.some(Vo),n.__h.some(Pi)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),Nt=e,Kl=0},be.diffed=function(t){jl&&jl(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&Vl(Jl.push(e)),e.__H.__.some(function(n){n.u&&(n.__H=n.u)})),Nt=null},be.__c=function(t,e){e.some(function(n){try{n.__h.some(Vo),n.__h=n.__h.filter(function(o){return!o.__||Pi(o)})}catch(o){n.__h=[function(){throw o}]}}),Wl&&Wl(t,e)},be.unmount=function(t){Hl&&Hl(t);var e,n,o=t.__c;o&&o.__H&&(o.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=t.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}r.__P=n,Vl(Vr.push(r))}else Vo(r)}catch(i){e=i}}),o.__H=void 0,e&&be.__e(e,o.__v))};var Gl=typeof requestAnimationFrame=="function";function Df(t){var e=function(){clearTimeout(n),Gl&&cancelAnimationFrame(o),setTimeout(t)},n=setTimeout(e,35),o=Gl&&requestAnimationFrame(e)}function Vl(t){t!=1&&Nl==be.requestAnimationFrame||((Nl=be.requestAnimationFrame)||Df)(Lf)}function Vo(t){var e=t.__c;typeof e=="function"&&(t.__c=void 0,e())}function Pi(t){t.__c=t.__()}function Oi(t,e){return!t||t.length!=e.length||e.some(function(n,o){return!Ff(n,t[o])})}var If=Symbol.for("preact-signals");function Qr(){if(Ut>1)Ut--;else{var t,e=!1;for((function(){var r=Zr;for(Zr=void 0;r!==void 0;){var i=r.S;if(i.v===r.v)for(var s=i.t;s!==void 0;s=s.x)s.i===r.i&&(s.i=i.i);r=r.o}})();Jo!==void 0;){var n=Jo;for(Jo=void 0,Yr++;n!==void 0;){var o=n.u;if(n.u=void 0,n.f&=-3,!(8&n.f)&&Xl(n))try{n.c()}catch(r){e||(t=r,e=!0)}n=o}}if(Yr=0,Ut--,e)throw t}}function _(t){if(Ut>0)return t();Ai=++qf,Ut++;try{return t()}finally{Qr()}}var Ko,ee=void 0;function pe(t){var e=ee,n=Ko;ee=void 0,Ko=void 0;try{return t()}finally{ee=e,Ko=n}}var Jo=void 0,Ut=0,Yr=0,qf=0,Ai=0,Zr=void 0,Xr=0;function Zl(t){if(ee!==void 0){var e=t.n;if(e===void 0||e.t!==ee)return e={i:0,S:t,p:ee.s,n:void 0,t:ee,e:void 0,x:void 0,r:e},ee.s!==void 0&&(ee.s.n=e),ee.s=e,t.n=e,32&ee.f&&t.S(e),e;if(e.i===-1)return e.i=0,e.n!==void 0&&(e.n.p=e.p,e.p!==void 0&&(e.p.n=e.n),e.p=ee.s,e.n=void 0,ee.s.n=e,ee.s=e),e}}function me(t,e){this.v=t,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=e?.watched,this.Z=e?.unwatched,this.name=e?.name}me.prototype.brand=If;me.prototype.h=function(){return!0};me.prototype.S=function(t){var e=this,n=this.t;n!==t&&t.e===void 0&&(t.x=n,this.t=t,n!==void 0?n.e=t:pe(function(){var o;(o=e.W)==null||o.call(e)}))};me.prototype.U=function(t){var e=this;if(this.t!==void 0){var n=t.e,o=t.x;n!==void 0&&(n.x=o,t.e=void 0),o!==void 0&&(o.e=n,t.x=void 0),t===this.t&&(this.t=o,o===void 0&&pe(function(){var r;(r=e.Z)==null||r.call(e)}))}};me.prototype.subscribe=function(t){var e=this;return F(function(){var n=e.value;pe(function(){return t(n)})},{name:"sub"})};me.prototype.valueOf=function(){return this.value};me.prototype.toString=function(){return this.value+""};me.prototype.toJSON=function(){return this.value};me.prototype.peek=function(){var t=this;return pe(function(){return t.value})};Object.defineProperty(me.prototype,"value",{get:function(){var t=Zl(this);return t!==void 0&&(t.i=this.i),this.v},set:function(t){if(t!==this.v){if(Yr>100)throw new Error("Cycle detected");(function(n){Ut!==0&&Yr===0&&n.l!==Ai&&(n.l=Ai,Zr={S:n,v:n.v,i:n.i,o:Zr})})(this),this.v=t,this.i++,Xr++,Ut++;try{for(var e=this.t;e!==void 0;e=e.x)e.t.N()}finally{Qr()}}}});function S(t,e){return new me(t,e)}function Xl(t){for(var e=t.s;e!==void 0;e=e.n)if(e.S.i!==e.i||!e.S.h()||e.S.i!==e.i)return!0;return!1}function Ql(t){for(var e=t.s;e!==void 0;e=e.n){var n=e.S.n;if(n!==void 0&&(e.r=n),e.S.n=e,e.i=-1,e.n===void 0){t.s=e;break}}}function eu(t){for(var e=t.s,n=void 0;e!==void 0;){var o=e.p;e.i===-1?(e.S.U(e),o!==void 0&&(o.n=e.n),e.n!==void 0&&(e.n.p=o)):n=e,e.S.n=e.r,e.r!==void 0&&(e.r=void 0),e=o}t.s=n}function $n(t,e){me.call(this,void 0,e),this.x=t,this.s=void 0,this.g=Xr-1,this.f=4}$n.prototype=new me;$n.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===Xr))return!0;if(this.g=Xr,this.f|=1,this.i>0&&!Xl(this))return this.f&=-2,!0;var t=ee;try{Ql(this),ee=this;var e=this.x();(16&this.f||this.v!==e||this.i===0)&&(this.v=e,this.f&=-17,this.i++)}catch(n){this.v=n,this.f|=16,this.i++}return ee=t,eu(this),this.f&=-2,!0};$n.prototype.S=function(t){if(this.t===void 0){this.f|=36;for(var e=this.s;e!==void 0;e=e.n)e.S.S(e)}me.prototype.S.call(this,t)};$n.prototype.U=function(t){if(this.t!==void 0&&(me.prototype.U.call(this,t),this.t===void 0)){this.f&=-33;for(var e=this.s;e!==void 0;e=e.n)e.S.U(e)}};$n.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var t=this.t;t!==void 0;t=t.x)t.t.N()}};Object.defineProperty($n.prototype,"value",{get:function(){if(1&this.f)throw new Error("Cycle detected");var t=Zl(this);if(this.h(),t!==void 0&&(t.i=this.i),16&this.f)throw this.v;return this.v}});function h(t,e){return new $n(t,e)}function tu(t){var e=t.j;if(t.j=void 0,typeof e=="function"){Ut++;var n=ee;ee=void 0;try{e()}catch(o){throw t.x=void 0,t.f&=-2,t.f|=8,Fi(t),o}finally{ee=n,Qr()}}}function Fi(t){for(var e=t.s;e!==void 0;e=e.n)e.S.U(e);t.s=void 0,tu(t)}function Bf(t){if(ee!==this)throw new Error("Out-of-order effect");eu(this),ee=t,this.f&=-2;try{8&this.f&&Fi(this)}finally{Qr()}}function Zn(t,e){this.x=t,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=e?.name,Ko&&Ko.push(this)}Zn.prototype.c=function(){var t=this.S();try{if(8&this.f||this.x===void 0)return;var e=this.x();typeof e=="function"&&(this.j=e)}finally{t()}};Zn.prototype.S=function(){if(1&this.f)throw new Error("Cycle detected");this.f|=1,this.f&=-9,tu(this),Ql(this),Ut++;var t=ee;return ee=this,Bf.bind(this,t)};Zn.prototype.N=function(){2&this.f||(this.f|=2,this.u=Jo,Jo=this)};Zn.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||Fi(this)};Zn.prototype.dispose=function(){this.d()};function F(t,e){var n=new Zn(t,e);try{n.c()}catch(r){throw n.d(),r}var o=n.d.bind(n);return o[Symbol.dispose]=o,o}var Li,Zo,ea,Uf=typeof window<"u"&&!!window.__PREACT_SIGNALS_DEVTOOLS__,nu=[],ou=[];F(function(){Li=this.N})();function Mn(t,e){D[t]=e.bind(null,D[t]||function(){})}function Yo(t){if(ea){var e=ea;ea=void 0,e()}ea=t&&t.S()}function ru(t){var e=this,n=t.data,o=et(n);o.name="ReactiveDom",o.value=n;var r=Jr(function(){for(var u=e,c=e.__v;c=c.__;)if(c.__c){c.__c.__$f|=4;break}var f=h(function(){var g=o.value.value;return g===0?0:g===!0?"":g||""}),p=h(function(){return!Array.isArray(f.value)&&!$i(f.value)}),b=F(function(){if(this.N=au,p.value){var g=f.value;u.__v&&u.__v.__e&&u.__v.__e.nodeType===3&&(u.__v.__e.data=g)}}),y=e.__$u.d;return e.__$u.d=function(){b(),y.call(this)},[p,f]},[]),i=r[0],s=r[1];return i.value?s.peek():s.value}ru.displayName="ReactiveTextNode";Object.defineProperties(me.prototype,{constructor:{configurable:!0,value:Gr(T,null).constructor},type:{configurable:!0,value:ru},props:{configurable:!0,get:function(){var t=this;return{data:{get value(){return t.value}}}}},__b:{configurable:!0,value:1}});Mn("__b",function(t,e){if(Yo(),Zo=void 0,typeof e.type=="string"){var n,o=e.props;for(var r in o)if(r!=="children"){var i=o[r];i instanceof me&&(n||(e.__np=n={}),n[r]=i,o[r]=i.peek())}}t(e)});Mn("__r",function(t,e){if(t(e),e.type!==T){Yo();var n,o=e.__c;o&&(o.__$f&=-2,(n=o.__$u)===void 0&&(o.__$u=n=(function(r,i){var s;return F(function(){s=this},{name:i}),s.c=r,s})((function(r){return function(){var i;Uf&&((i=this.y)==null||i.call(this)),r.__$f|=1,r.setState({})}})(o),typeof e.type=="function"?e.type.displayName||e.type.name:""))),Zo=o,Yo(n)}});Mn("__e",function(t,e,n,o){Yo(),Zo=void 0,t(e,n,o)});Mn("diffed",function(t,e){Yo(),Zo=void 0;var n;if(typeof e.type=="string"&&(n=e.__e)){var o=e.__np,r=e.props,i=n.U;if(i)for(var s in i){var u=i[s];u===void 0||o&&s in o||(u.d(),i[s]=void 0)}if(o){i||(i={},n.U=i);for(var c in o){var f=i[c],p=o[c];f===void 0?(f=jf(n,c,p,r),i[c]=f):f.o(p,r)}}}t(e)});function jf(t,e,n,o){var r=e in t&&t.ownerSVGElement===void 0,i=S(n);return{o:function(s,u){i.value=s,o=u},d:F(function(){this.N=au;var s=i.value.value;o[e]!==s&&(o[e]=s,r?t[e]=s:s!=null&&(s!==!1||e[4]==="-")?t.setAttribute(e,s):t.removeAttribute(e))})}}Mn("unmount",function(t,e){if(typeof e.type=="string"){var n=e.__e;if(n){var o=n.U;if(o){n.U=void 0;for(var r in o){var i=o[r];i&&i.d()}}}var s=e.__np;if(s){var u=e.props;for(var c in s)u[c]=s[c]}e.__np=void 0}else{var f=e.__c;if(f){f.__$f|=8;var p=f.__$u;p&&(f.__$u=void 0,p.d());var b=f.__$m;if(b){f.__$m=void 0;for(var y;y=b.pop();)y[Symbol.dispose]&&y[Symbol.dispose]()}}}t(e)});Mn("__k",function(t){return pe(t)});Mn("__h",function(t,e,n,o){o<3&&(e.__$f|=2),t(e,n,o)});Yn.prototype.shouldComponentUpdate=function(t,e){if(this.__R)return!0;var n=this.__$u,o=n&&n.s!==void 0;for(var r in e)return!0;if(this.__f||typeof this.u=="boolean"&&this.u===!0){var i=2&this.__$f;if(!(o||i||4&this.__$f)||1&this.__$f)return!0}else if(!(o||4&this.__$f)||3&this.__$f)return!0;for(var s in t)if(s!=="__source"&&t[s]!==this.props[s])return!0;for(var u in this.props)if(!(u in t))return!0;return!1};function et(t,e){return Jr(function(){return S(t,e)},[])}var Wf=typeof requestAnimationFrame>"u"?setTimeout:function(t){var e=function(){clearTimeout(n),cancelAnimationFrame(o),t()},n=setTimeout(e,35),o=requestAnimationFrame(e)},Hf=function(t){queueMicrotask(function(){queueMicrotask(t)})};function Gf(){_(function(){for(var t;t=nu.shift();)Li.call(t)})}function Vf(){nu.push(this)===1&&(D.requestAnimationFrame||Wf)(Gf)}function Kf(){_(function(){for(var t;t=ou.shift();)Li.call(t)})}function au(){ou.push(this)===1&&(D.requestAnimationFrame||Hf)(Kf)}function iu(t,e){var n=ye(t);n.current=t;var o=Zo;pt(function(){return F(function(){if(this.N=Vf,!(o&&8&o.__$f))return n.current()},e)},[])}var xt=class{constructor(e){this.value=e}valueOf(){return this.value}},Z=class extends xt{constructor(e="???"){super(e)}toString(e){return`{${this.value}}`}},Ge=class extends xt{constructor(e,n={}){super(e),this.opts=n}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(n){e.reportError(n)}return this.value.toString(10)}},_t=class t extends xt{static supportsValue(e){if(typeof e=="number"||e instanceof Date)return!0;if(e instanceof xt)return t.supportsValue(e.valueOf());if("Temporal"in globalThis){let n=globalThis.Temporal;if(e instanceof n.Instant||e instanceof n.PlainDateTime||e instanceof n.PlainDate||e instanceof n.PlainMonthDay||e instanceof n.PlainTime||e instanceof n.PlainYearMonth)return!0}return!1}constructor(e,n={}){e instanceof t?(n={...e.opts,...n},e=e.value):e instanceof xt&&(e=e.valueOf()),typeof e=="object"&&"calendarId"in e&&n.calendar===void 0&&(n={...n,calendar:e.calendarId}),super(e),this.opts=n}[Symbol.toPrimitive](e){return e==="string"?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e=="number")return e;if(e instanceof Date)return e.getTime();if("epochMilliseconds"in e)return e.epochMilliseconds;if("toZonedDateTime"in e)return e.toZonedDateTime("UTC").epochMilliseconds;throw new TypeError("Unwrapping a non-number value as a number")}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(n){e.reportError(n)}return typeof this.value=="number"||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}};var su=100,Jf="⁨",Yf="⁩";function Zf(t,e,n){if(n===e||n instanceof Ge&&e instanceof Ge&&n.value===e.value)return!0;if(e instanceof Ge&&typeof n=="string"){let o=t.memoizeIntlObject(Intl.PluralRules,e.opts).select(e.value);if(n===o)return!0}return!1}function lu(t,e,n){return e[n]?Xn(t,e[n].value):(t.reportError(new RangeError("No default")),new Z)}function Di(t,e){let n=[],o=Object.create(null);for(let r of e)r.type==="narg"?o[r.name]=Xo(t,r.value):n.push(Xo(t,r));return{positional:n,named:o}}function Xo(t,e){switch(e.type){case"str":return e.value;case"num":return new Ge(e.value,{minimumFractionDigits:e.precision});case"var":return Xf(t,e);case"mesg":return Qf(t,e);case"term":return em(t,e);case"func":return tm(t,e);case"select":return nm(t,e);default:return new Z}}function Xf(t,{name:e}){let n;if(t.params)if(Object.prototype.hasOwnProperty.call(t.params,e))n=t.params[e];else return new Z(`$${e}`);else if(t.args&&Object.prototype.hasOwnProperty.call(t.args,e))n=t.args[e];else return t.reportError(new ReferenceError(`Unknown variable: $${e}`)),new Z(`$${e}`);if(n instanceof xt)return n;switch(typeof n){case"string":return n;case"number":return new Ge(n);case"object":if(_t.supportsValue(n))return new _t(n);default:return t.reportError(new TypeError(`Variable type not supported: $${e}, ${typeof n}`)),new Z(`$${e}`)}}function Qf(t,{name:e,attr:n}){let o=t.bundle._messages.get(e);if(!o)return t.reportError(new ReferenceError(`Unknown message: ${e}`)),new Z(e);if(n){let r=o.attributes[n];return r?Xn(t,r):(t.reportError(new ReferenceError(`Unknown attribute: ${n}`)),new Z(`${e}.${n}`))}return o.value?Xn(t,o.value):(t.reportError(new ReferenceError(`No value: ${e}`)),new Z(e))}function em(t,{name:e,attr:n,args:o}){let r=`-${e}`,i=t.bundle._terms.get(r);if(!i)return t.reportError(new ReferenceError(`Unknown term: ${r}`)),new Z(r);if(n){let u=i.attributes[n];if(u){t.params=Di(t,o).named;let c=Xn(t,u);return t.params=null,c}return t.reportError(new ReferenceError(`Unknown attribute: ${n}`)),new Z(`${r}.${n}`)}t.params=Di(t,o).named;let s=Xn(t,i.value);return t.params=null,s}function tm(t,{name:e,args:n}){let o=t.bundle._functions[e];if(!o)return t.reportError(new ReferenceError(`Unknown function: ${e}()`)),new Z(`${e}()`);if(typeof o!="function")return t.reportError(new TypeError(`Function ${e}() is not callable`)),new Z(`${e}()`);try{let r=Di(t,n);return o(r.positional,r.named)}catch(r){return t.reportError(r),new Z(`${e}()`)}}function nm(t,{selector:e,variants:n,star:o}){let r=Xo(t,e);if(r instanceof Z)return lu(t,n,o);for(let i of n){let s=Xo(t,i.key);if(Zf(t,r,s))return Xn(t,i.value)}return lu(t,n,o)}function Ii(t,e){if(t.dirty.has(e))return t.reportError(new RangeError("Cyclic reference")),new Z;t.dirty.add(e);let n=[],o=t.bundle._useIsolating&&e.length>1;for(let r of e){if(typeof r=="string"){n.push(t.bundle._transform(r));continue}if(t.placeables++,t.placeables>su)throw t.dirty.delete(e),new RangeError(`Too many placeables expanded: ${t.placeables}, max allowed is ${su}`);o&&n.push(Jf),n.push(Xo(t,r).toString(t)),o&&n.push(Yf)}return t.dirty.delete(e),n.join("")}function Xn(t,e){return typeof e=="string"?t.bundle._transform(e):Ii(t,e)}var ta=class{constructor(e,n,o){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=n,this.args=o}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,n){let o=this.bundle._intls.get(e);o||(o={},this.bundle._intls.set(e,o));let r=JSON.stringify(n);return o[r]||(o[r]=new e(this.bundle.locales,n)),o[r]}};function qi(t,e){let n=Object.create(null);for(let[o,r]of Object.entries(t))e.includes(o)&&(n[o]=r.valueOf());return n}var uu=["unitDisplay","currencyDisplay","useGrouping","minimumIntegerDigits","minimumFractionDigits","maximumFractionDigits","minimumSignificantDigits","maximumSignificantDigits"];function cu(t,e){let n=t[0];if(n instanceof Z)return new Z(`NUMBER(${n.valueOf()})`);if(n instanceof Ge)return new Ge(n.valueOf(),{...n.opts,...qi(e,uu)});if(n instanceof _t)return new Ge(n.toNumber(),{...qi(e,uu)});throw new TypeError("Invalid argument to NUMBER")}var om=["dateStyle","timeStyle","fractionalSecondDigits","dayPeriod","hour12","weekday","era","year","month","day","hour","minute","second","timeZoneName"];function pu(t,e){let n=t[0];if(n instanceof Z)return new Z(`DATETIME(${n.valueOf()})`);if(n instanceof _t||n instanceof Ge)return new _t(n,qi(e,om));throw new TypeError("Invalid argument to DATETIME")}var du=new Map;function fu(t){let e=Array.isArray(t)?t.join(" "):t,n=du.get(e);return n===void 0&&(n=new Map,du.set(e,n)),n}var Qo=class{constructor(e,{functions:n,useIsolating:o=!0,transform:r=i=>i}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:cu,DATETIME:pu,...n},this._useIsolating=o,this._transform=r,this._intls=fu(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:n=!1}={}){let o=[];for(let r=0;r<e.body.length;r++){let i=e.body[r];if(i.id.startsWith("-")){if(n===!1&&this._terms.has(i.id)){o.push(new Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(n===!1&&this._messages.has(i.id)){o.push(new Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return o}formatPattern(e,n=null,o=null){if(typeof e=="string")return this._transform(e);let r=new ta(this,o,n);try{return Ii(r,e).toString(r)}catch(i){if(r.errors&&i instanceof Error)return r.errors.push(i),new Z().toString(r);throw i}}};var Bi=/^(-?[a-zA-Z][\w-]*) *= */gm,mu=/\.([a-zA-Z][\w-]*) *= */y,rm=/\*?\[/y,Ni=/(-?[0-9]+(?:\.([0-9]+))?)/y,am=/([a-zA-Z][\w-]*)/y,hu=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,im=/^[A-Z][A-Z0-9_-]*$/,na=/([^{}\n\r]+)/y,sm=/([^\\"\n\r]*)/y,gu=/\\([\\"])/y,vu=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,lm=/^\n+/,bu=/ +$/,um=/ *\r?\n/g,cm=/( *)$/,pm=/{\s*/y,yu=/\s*}/y,dm=/\[\s*/y,fm=/\s*] */y,mm=/\s*\(\s*/y,hm=/\s*->\s*/y,gm=/\s*:\s*/y,vm=/\s*,?\s*/y,bm=/\s+/y,er=class{constructor(e){this.body=[],Bi.lastIndex=0;let n=0;for(;;){let x=Bi.exec(e);if(x===null)break;n=Bi.lastIndex;try{this.body.push(c(x[1]))}catch($){if($ instanceof SyntaxError)continue;throw $}}function o(x){return x.lastIndex=n,x.test(e)}function r(x,$){if(e[n]===x)return n++,!0;if($)throw new $(`Expected ${x}`);return!1}function i(x,$){if(o(x))return n=x.lastIndex,!0;if($)throw new $(`Expected ${x.toString()}`);return!1}function s(x){x.lastIndex=n;let $=x.exec(e);if($===null)throw new SyntaxError(`Expected ${x.toString()}`);return n=x.lastIndex,$}function u(x){return s(x)[1]}function c(x){let $=p(),j=f();if($===null&&Object.keys(j).length===0)throw new SyntaxError("Expected message value or attributes");return{id:x,value:$,attributes:j}}function f(){let x=Object.create(null);for(;o(mu);){let $=u(mu),j=p();if(j===null)throw new SyntaxError("Expected attribute value");x[$]=j}return x}function p(){let x;if(o(na)&&(x=u(na)),e[n]==="{"||e[n]==="}")return b(x?[x]:[],1/0);let $=Wo();return $?x?b([x,$],$.length):($.value=Jn($.value,lm),b([$],$.length)):x?Jn(x,bu):null}function b(x=[],$){for(;;){if(o(na)){x.push(u(na));continue}if(e[n]==="{"){x.push(y());continue}if(e[n]==="}")throw new SyntaxError("Unbalanced closing brace");let Qe=Wo();if(Qe){x.push(Qe),$=Math.min($,Qe.length);continue}break}let j=x.length-1,Se=x[j];typeof Se=="string"&&(x[j]=Jn(Se,bu));let ve=[];for(let Qe of x)Qe instanceof oa&&(Qe=Qe.value.slice(0,Qe.value.length-$)),Qe&&ve.push(Qe);return ve}function y(){i(pm,SyntaxError);let x=g();if(i(yu))return x;if(i(hm)){let $=U();return i(yu,SyntaxError),{type:"select",selector:x,...$}}throw new SyntaxError("Unclosed placeable")}function g(){if(e[n]==="{")return y();if(o(hu)){let[,x,$,j=null]=s(hu);if(x==="$")return{type:"var",name:$};if(i(mm)){let Se=E();if(x==="-")return{type:"term",name:$,attr:j,args:Se};if(im.test($))return{type:"func",name:$,args:Se};throw new SyntaxError("Function names must be all upper-case")}return x==="-"?{type:"term",name:$,attr:j,args:[]}:{type:"mesg",name:$,attr:j}}return B()}function E(){let x=[];for(;;){switch(e[n]){case")":return n++,x;case void 0:throw new SyntaxError("Unclosed argument list")}x.push(G()),i(vm)}}function G(){let x=g();return x.type!=="mesg"?x:i(gm)?{type:"narg",name:x.name,value:B()}:x}function U(){let x=[],$=0,j;for(;o(rm);){r("*")&&(j=$);let Se=J(),ve=p();if(ve===null)throw new SyntaxError("Expected variant value");x[$++]={key:Se,value:ve}}if($===0)return null;if(j===void 0)throw new SyntaxError("Expected default variant");return{variants:x,star:j}}function J(){i(dm,SyntaxError);let x;return o(Ni)?x=ie():x={type:"str",value:u(am)},i(fm,SyntaxError),x}function B(){if(o(Ni))return ie();if(e[n]==='"')return Q();throw new SyntaxError("Invalid expression")}function ie(){let[,x,$=""]=s(Ni),j=$.length;return{type:"num",value:parseFloat(x),precision:j}}function Q(){r('"',SyntaxError);let x="";for(;;){if(x+=u(sm),e[n]==="\\"){x+=jo();continue}if(r('"'))return{type:"str",value:x};throw new SyntaxError("Unclosed string literal")}}function jo(){if(o(gu))return u(gu);if(o(vu)){let[,x,$]=s(vu),j=parseInt(x||$,16);return j<=55295||57344<=j?String.fromCodePoint(j):"�"}throw new SyntaxError("Unknown escape sequence")}function Wo(){let x=n;switch(i(bm),e[n]){case".":case"[":case"*":case"}":case void 0:return!1;case"{":return wt(e.slice(x,n))}return e[n-1]===" "?wt(e.slice(x,n)):!1}function Jn(x,$){return x.replace($,"")}function wt(x){let $=x.replace(um,`
`),j=cm.exec(x)[1].length;return new oa($,j)}}},oa=class{constructor(e,n){this.value=e,this.length=n}};var wu={en:`language-name = English
page-language = Language
page-puzzles = Puzzles
page-tab-cube = Cube
page-tab-knight = Knight
page-tab-roll = Die
page-tab-maze = Maze
page-title-cube = Rubik’s cube
page-title-knight = The knight’s tour
page-title-roll = The rolling die
page-title-maze = Dice mazes
page-undo = Undo
page-redo = Redo
page-menu = Menu
page-copy-link = Copy link
page-copied = Copied
page-no-clipboard = The browser keeps the clipboard from this page. Copy the link from the address bar.
page-light-theme = Light theme
page-dark-theme = Dark theme
page-dismiss = Dismiss
page-link-unread = Part of this link could not be read and was left out: { $parts }.
page-link-newer = This link is of version { $version }, from a newer gambol. This one reads version { $known }.
page-link-foreign = This is not a link to one of the studio’s puzzles.
page-controls = Controls
page-fold = More room for the controls
page-unfold = More room for the puzzle
page-working = Working
page-progress = Progress
page-cancel = Cancel
page-try-again = Try again
page-whole-number = Give a whole number from { $least } to { $most }.
page-any-square = any
page-off-board = That square is off the board, which runs from a1 to { $last }.
page-no-webgl = The 3D view needs WebGL, which this browser lacks or has turned off.
page-playback = Playback
page-place = Place
page-to-start = To the start
page-step-back = Step back
page-play = Play
page-pause = Pause
page-step-forward = Step forward
page-to-end = To the end
page-speed = Speed
page-per-second = { $speed } / s
page-export = Export
page-export-as = { $what } as { $kind }
page-export-view = This view
page-export-no-png = The browser could not make a PNG of this picture. Save it as SVG.
page-keys = Keys
page-key-play = play or pause
page-key-step = one step back, one forward
page-key-undo = undo, redo
page-engine-unreachable = The studio's server does not answer.
page-engine-unreachable-help = Start gambol studio again.
page-engine-unloaded = The solver could not be loaded.
page-engine-unloaded-help = Check the connection, and reload the page. The browser must allow WebAssembly.
page-engine-crashed = The solver crashed.
page-engine-crashed-help = Try again. If it crashes again, that is a bug in gambol: please report it, with the link.
page-engine-exhausted = The browser has no more memory for this work.
page-engine-exhausted-help = Close other tabs, or try a smaller problem. Installed on a computer, gambol can use more memory.
page-engine-interrupted = The work was interrupted before it had an answer.
page-engine-interrupted-help = You can start it again.
page-cube-stage = The cube
page-cube-in-3d = Cube in 3D
page-cube-move = Move
page-cube-turns = Turns
page-cube-by-hand = Turn and paint
page-cube-labels = On the stickers
page-cube-labels-none = Plain
page-cube-labels-numbers = Numbers
page-cube-labels-letters = Letters
page-cube-letters = Letters of the moves
page-cube-letters-latin = Latin
page-cube-letters-russian = Russian
page-cube-effect = Effect
page-cube-effect-solved = solved
page-cube-order = order { $order }
page-cube-next-move = Next move
page-cube-layer =
    { $family ->
        [U] the top face
        [D] the bottom face
        [R] the right face
        [L] the left face
        [F] the front face
        [B] the back face
        [Uw] the two top layers
        [Dw] the two bottom layers
        [Rw] the two right layers
        [Lw] the two left layers
        [Fw] the two front layers
        [Bw] the two back layers
        [M] the upright middle layer
        [E] the level middle layer
        [S] the layer behind the front
       *[whole] the whole cube
    }
page-cube-quarter-turn =
    Give { $layer } a quarter turn: { $way ->
        [up] its near side goes up.
        [down] its near side goes down.
        [left] its near side goes left.
        [right] its near side goes right.
        [clockwise] its top goes right.
       *[anticlockwise] its top goes left.
    }
page-cube-half-turn = Give { $layer } a half turn, either way.
page-cube-centre =
    { $colour ->
        [white] white
        [red] red
        [green] green
        [yellow] yellow
        [orange] orange
       *[blue] blue
    }
page-cube-hold = Hold the { $front } centre towards you, and the { $top } one on top.
page-cube-advice-begin = Enter your own cube, scramble this one, or turn it by hand.
page-cube-advice-solve = Turn it further, or ask for a solution.
page-cube-is-solved = The cube is solved.
page-cube-notation = What the letters mean
page-cube-notation-note = A letter is a quarter turn of a face, clockwise as you look at that face. So { $plain } is clockwise, { $back } is anticlockwise, and { $half } is a half turn. Keep the same centre towards you throughout.
page-cube-cycles-note = A piece is named by its faces, as the corner { $corner } is. In an effect, corners go round in (round brackets) and edges in [square ones], by their numbers. A sign marks a twist or a flip.
page-cube-sheet = Net and cycles
page-cube-key-face = turn a face; with Shift, the other way
page-cube-key-slice = turn a slice
page-cube-key-whole = turn the whole cube
page-cube-key-look = look round the cube, or move on the net
page-cube-key-paint = on the net: paint in that face’s colour
page-cube-position = Position
page-cube-position-field = Moves, stickers, cycles or a link
page-cube-reading = How it was read
page-cube-enter = Enter my cube
page-cube-scramble = Scramble
page-cube-reset = Reset
page-cube-mend = Mend it
page-cube-mend-text = Mend the text
page-cube-faults = Faults
page-cube-net = Net
page-cube-palette = Colour to paint with
page-cube-colour =
    { $colour ->
        [white] white
        [red] red
        [green] green
        [yellow] yellow
        [orange] orange
        [blue] blue
       *[blank] blank
    }
page-cube-colour-key = { $colour }: key { $key }
page-cube-faulty = { $sticker }, faulty
page-cube-paint-net = Pick a colour, and click a sticker to change it.
page-cube-paint-map = Tap a face to paint it.
page-cube-paint-face =
    Paint the { $face ->
        [U] top
        [D] bottom
        [R] right
        [L] left
        [F] front
       *[B] back
    } face
page-cube-your-cube = Your cube
page-cube-entry = Entry
page-cube-entry-note = Pick a colour, then mark the stickers that have it. The frame shows the centres round this face. If your cube’s centres lie otherwise, paint them too.
page-cube-how-to-hold = How to hold it
page-cube-blanks =
    { $count ->
        [one] { $count } sticker is
       *[other] { $count } stickers are
    } left to paint.
page-cube-complete = This is a real cube.
page-cube-check-marks = These stickers make no cube that can be solved.
page-cube-previous-face = Previous face
page-cube-next-face = Next face
page-cube-close-entry = Close
page-cube-solve-card = Solve
page-cube-solve = Solve
page-cube-solver = Solver
page-cube-method = Method
page-cube-method-fast = Fast
page-cube-method-optimal = Optimal
page-cube-method-kvant = Kvant
page-cube-about-fast = At most 20 turns, at once.
page-cube-about-optimal = The fewest turns, with a proof. A scrambled cube can take minutes.
page-cube-about-kvant = Five stages that a person can follow, after Dubrovsky.
page-cube-solution =
    A solution in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
page-cube-shortest =
    A solution in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }, and none is shorter.
page-cube-best-so-far =
    The best so far has { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
page-cube-solved-already = The cube is solved already.
page-cube-false-solution = The solution in this link does not solve its cube.
page-cube-solution-moves = Solution
page-cube-limits = Limits of the search
page-cube-most-turns = Most turns
page-cube-usual = usual
page-cube-seconds = Seconds
page-cube-no-limit = no limit
page-cube-memory = Memory
page-cube-limits-note = Given seconds, Fast uses them all to shorten its solution. Memory caps the tables, for the finder too.
page-cube-stage-column = Build the column
page-cube-stage-orient-edges = Orient the edges
page-cube-stage-place-edges = Place the edges
page-cube-stage-place-corners = Place the corners
page-cube-stage-twist-corners = Twist the corners
page-cube-goal-column = Goal: solve the 2×2×3 block of pieces that lie in neither the front face nor the right one. First comes its 2×2×2 part.
page-cube-goal-orient-edges = Goal: flip the other seven edges so that turns of the front and right faces alone can solve them.
page-cube-goal-place-edges = Goal: solve those edges, turning only the front and right faces. Pay no heed to the corners.
page-cube-goal-place-corners = Goal: bring the last six corners to their places, twisted or not, by an operation that moves no edge.
page-cube-goal-twist-corners = Goal: twist the corners where they stand, by an operation that moves nothing else. Then the cube is solved.
page-cube-stage-turns =
    { $turns ->
        [0] done already
        [one] { $turns } turn
       *[other] { $turns } turns
    }
page-cube-step-pieces = For the pieces { $pieces }:
page-cube-part-setup = Set-up
page-cube-part-operation = Operation { $name }
page-cube-part-undoing = Undoing
page-cube-joined = Joined, as played
page-cube-variant = Here it may be done from another side, mirrored or backwards.
page-cube-in-table = { $name } in the table
page-cube-table = Table of operations
page-cube-operations = Operations
page-cube-table-note =
    With these, the Kvant method solves any cube in at most { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }. Choose one to watch it.
page-cube-play-word = Play it on a solved cube
page-cube-check = Check a word
page-cube-check-status = Check
page-cube-claim = Word ~ effect
page-cube-claim-note = Write a word, then ~ and what you think it does. The word may name operations of the table, such as P1.
page-cube-claim-right = Right: the effect is { $effect }.
page-cube-no-effect = to leave every piece as it is
page-cube-finder = Find algorithms
page-cube-finder-status = Finder
page-cube-find = Find
page-cube-find-wanted = Wanted effect
page-cube-find-allowed = Allowed moves
page-cube-find-ignored = Ignored pieces
page-cube-example-wanted = this position, or (1 6 7)
page-cube-example-allowed = any, or R U M2
page-cube-example-ignored = none, or edges
page-cube-metric = Count
page-cube-metric-htm = Face turns
page-cube-metric-qtm = Quarters
page-cube-metric-stm = Slice turns
page-cube-length-htm =
    { $turns ->
        [one] { $turns } face turn
       *[other] { $turns } face turns
    }
page-cube-length-qtm =
    { $turns ->
        [one] { $turns } quarter turn
       *[other] { $turns } quarter turns
    }
page-cube-length-stm =
    { $turns ->
        [one] { $turns } slice turn
       *[other] { $turns } slice turns
    }
page-cube-every-word = Every shortest word
page-cube-words = Words
page-cube-found-one = A shortest word. It counts as { $length }.
page-cube-found-all =
    { $count ->
        [1] The only shortest word. It counts as { $length }.
       *[other] { $count } shortest words. Each counts as { $length }.
    }
page-cube-found-listed = The first { $count } are listed.
page-cube-found-nothing-to-do = This takes no moves at all.
page-scan = Scan my cube
page-scan-card = Camera and photos
page-scan-view = The picture, and the grid for the face
page-scan-take = Take this face
page-scan-use = Use this photo
page-scan-photos = Load photos
page-scan-camera = Use the camera
page-scan-other-camera = Other camera
page-scan-rotate = Turn the photo
page-scan-close = Cancel
page-scan-face =
    Scan the { $face ->
        [U] top
        [D] bottom
        [F] front
        [B] back
        [R] right
       *[L] left
    } face
page-scan-hold = Show the camera the { $front } centre, with the { $top } one on top.
page-scan-hold-photo = This photo should show the { $front } centre, with the { $top } one on top.
page-scan-corner = Corner { $number } of the grid
page-scan-status = Scanning
page-scan-lens-waiting = Waiting for the camera. Allow it if the browser asks.
page-scan-fill = Fill the grid with the face, away from glare.
page-scan-fit = Drag the grid’s corners to the corners of the face.
page-scan-no-photo = Load a photo of this face.
page-scan-lens-refused = The camera is not allowed. Allow it in the browser’s settings for this page, or load photos.
page-scan-lens-missing = No camera was found. Load photos instead.
page-scan-lens-busy = The camera does not answer, and another program may be using it. Try again, or load photos.
page-scan-lens-insecure = A browser gives its camera only to a page on https or localhost. Load photos instead.
page-scan-bad-photo = “{ $name }” is not a picture that this browser can read.
page-scan-many-photos = A cube has six faces, and here are { $count } photos.
page-scan-no-cube = These colours make no cube. Choose a face to scan it again.
page-scan-note = Choose a face to scan it again. Six photos are taken in the order of their names: green, red, blue, orange, white, yellow. If your cube has other colours, go by where its faces lie: front, right, back, left, top, bottom.
page-scan-private = The pictures stay on this device, and are not kept.
page-scan-by-hand = Mend it by hand
page-scan-doubtful = { $sticker }, doubtful
page-scan-check =
    Check { $count ->
        [one] the sticker
       *[other] the { $count } stickers
    } marked “?” against your cube.
page-cube-seeks = What the words do
page-cube-seeks-effect = Make an effect
page-cube-seeks-solution = Solve this cube
page-cube-goal = Goal
page-cube-goal-whole = The whole cube
page-cube-goal-cross = Cross
page-cube-goal-xcross = X-cross: the cross and a pair
page-cube-goal-f2l = F2L: the first two layers
page-cube-goal-oll = OLL: the last layer oriented
page-cube-goal-coll = COLL: corners solved, edges oriented
page-cube-goal-eo = EO: edges oriented
page-cube-goal-eoline = EOLine
page-cube-goal-eocross = EOCross
page-cube-goal-2x2x2 = Block 2×2×2
page-cube-goal-2x2x3 = Block 2×2×3
page-cube-goal-first-block = Roux's first block
page-cube-goal-cmll = CMLL: both blocks and the corners
page-cube-goal-dr = DR: domino reduction
page-cube-goal-htr = HTR: half-turn reduction
page-cube-goal-painted = Painted
page-cube-mask = Pieces that count
page-cube-mask-face = Face to paint
page-cube-mask-piece = { $piece } on { $face }: { $need ->
    [kept] solved
    [oriented] only oriented
   *[free] free
}
page-cube-mask-note = Grey stickers do not matter. Press a piece to make it free, then only oriented, then solved again.
page-cube-find-extra = Longer by up to
page-cube-find-best = Only the best
page-cube-example-extra = 0
page-cube-example-best = all
page-cube-sort = Order
page-cube-sort-length = By length
page-cube-sort-fingers = For the fingers
page-cube-auf = Free turns of U
page-cube-neutral = Any side and colour
page-cube-found-so-far = Words so far: { $count }.
page-cube-found-list =
    { $count ->
        [one] { $count } word.
       *[other] { $count } words.
    }
page-cube-word-detail = length { $turns }, about { NUMBER($seconds, minimumFractionDigits: 2) } s
page-cube-word-side = on { $side }
page-cube-partial-solution = This word is for a step, and leaves the rest of the cube unsolved.
page-knight-stage = The board
page-knight-board = Board
page-knight-width = Columns
page-knight-height = Rows
page-knight-cell = Cell, pixels
page-knight-cell-fit = fit
page-knight-start = Start
page-knight-end = End
page-knight-hole-count =
    { $count ->
        [one] { $count } hole
       *[other] { $count } holes
    }
page-knight-fill = Fill the holes
page-knight-tool = A click
page-knight-tool-walk = Walk
page-knight-tool-start = Start
page-knight-tool-end = End
page-knight-tool-holes = Holes
page-knight-advice-walk =
    { $pointer ->
        [finger] Press Run, or walk the knight yourself: tap a marked square.
       *[mouse] Press Run, or walk the knight yourself: click a marked square.
    }
page-knight-advice-start = Choose the square on which the knight starts.
page-knight-advice-end = Choose the square on which the tour must end, or the flag to take it away.
page-knight-advice-holes =
    { $pointer ->
        [finger] Tap to make a hole, and again to fill it. For several, hold and then drag.
       *[mouse] Click or drag to make holes, and again to fill them.
    }
page-knight-end-on-start = The tour starts there. For a round trip, choose Closed.
page-knight-no-hole = The start and the end cannot be holes. Move them first.
page-knight-zoom-out = Zoom out
page-knight-zoom-in = Zoom in
page-knight-fit = Fit the board
page-knight-key-arrows = three of them spell a leap
page-knight-key-code = leap by its code
page-knight-key-tool = use the chosen tool on the square
page-knight-key-zoom = zoom
page-knight-tour = Tour
page-knight-run = Run
page-knight-another = Another
page-knight-clear = Clear
page-knight-kind = Kind
page-knight-open = Open
page-knight-closed = Closed
page-knight-method = Method
page-knight-method-auto = Auto
page-knight-method-warnsdorff = Plain rule
page-knight-symmetry = Symmetry
page-knight-symmetry-none = Any
page-knight-symmetry-half = Half turn
page-knight-symmetry-quarter = Quarter turn
page-knight-searching = Looking for a tour…
page-knight-found-open = An open tour: every square, once.
page-knight-found-closed = A closed tour: every square, once.
page-knight-found-half = A closed tour that a half turn leaves unchanged.
page-knight-found-quarter = A closed tour that a quarter turn leaves unchanged.
page-knight-drawn-evenly = Any other was as likely.
page-knight-about-rule = Warnsdorff’s rule leaps to the square with the fewest onward leaps. It can get stuck.
page-knight-ties = Tie-break
page-knight-ties-order = Order
page-knight-ties-roth = Roth
page-knight-ties-pohl = Pohl
page-knight-ties-chance = Chance
page-knight-order = Order of the move codes
page-knight-bad-order = Give each of the codes 0 to 7 once, such as 76543210.
page-knight-about-order = Of equal leaps, the earliest code wins. Code 0 is two right and one up, and the others follow anticlockwise.
page-knight-about-roth = Of equal squares, the farthest from the centre wins.
page-knight-about-pohl = Of equal squares, the one whose free neighbours have the fewest onward leaps wins.
page-knight-about-chance = Equal squares draw lots. Another draws them anew.
page-knight-survey = Mark the starts that get stuck
page-knight-stuck-starts = Starts that get stuck
page-knight-surveyed =
    { $stuck ->
        [0] The rule gets stuck from none of the { $starts } starts that have a tour.
       *[other] The rule gets stuck from { $stuck } of the { $starts } starts that have a tour.
    }
page-knight-no-starts = No tour starts anywhere on this board.
page-knight-survey-open = Starts are marked only for an open tour with no fixed end.
page-knight-next-stuck = Run from the next of them
page-knight-advice-stuck = The rule gets stuck from each square with an orange corner. Choose one to watch it.
page-knight-new-puzzle = New puzzle
page-knight-make-puzzle = Make a puzzle on this board
page-knight-puzzle-needless = This board has one tour, so it needs no clues.
page-knight-pasted = Or paste clues
page-knight-pasted-note = A grid of steps, with . for an empty square and # for a hole; or a list for this board, such as a1=1 e4=12.
page-knight-pasted-empty = There are no clues in the text.
page-knight-take-pasted = Play these clues
page-knight-puzzle = Puzzle
page-knight-puzzle-rules = Visit all { $last } squares, and be on each numbered square at that step.
page-knight-one-solution = There is one solution.
page-knight-many-solutions = There is more than one solution.
page-knight-start-again = Start again
page-knight-leave = Leave
page-knight-reveal = Show the solution
page-knight-solution-shown = This tour solves the puzzle.
page-knight-refused-revealed = Hide the solution to go on with your walk.
page-knight-advice-place = The clues do not give the start. Choose the square of step 1.
page-knight-advice-puzzle = Walk the knight over every square, and reach each clue at its step.
page-knight-step-told = Step { $number }: { $from } to { $to }, { $way }.
page-knight-next-clue = Next clue: { $step } on { $square }.
page-knight-breach-early = That breaks a clue: { $square } must wait for step { $step }.
page-knight-breach-missed = That breaks a clue: step { $step } must be on { $square }.
page-knight-breach-far = That breaks a clue: the knight can no longer be on { $square } at step { $step }.
page-knight-hint-start = Hint: start on { $square }.
page-knight-wrong-start = Hint: the tour starts on another square. Start again.
page-knight-wrong-step = Hint: step { $wrong } is wrong. Go back to step { $right }.
page-knight-puzzle-solved = Solved: every square once, and every clue met.
page-knight-sheet-puzzle = The puzzle
page-knight-sheet-solution = Its solution
page-knight-leap = Leap
page-knight-leap-told = Leap { $number }: { $from } to { $to }, { $way }.
page-knight-way-0 = two right and one up
page-knight-way-1 = two up and one right
page-knight-way-2 = two up and one left
page-knight-way-3 = two left and one up
page-knight-way-4 = two left and one down
page-knight-way-5 = two down and one left
page-knight-way-6 = two down and one right
page-knight-way-7 = two right and one down
page-knight-your-walk = Your walk
page-knight-hint = Hint
page-knight-finish = Finish from here
page-knight-show-numbers = Numbers
page-knight-show-line = Line
page-knight-show-access = Accessibility
page-knight-show-warn = Warn of dead ends
page-knight-refused-visited = { $square } has been visited.
page-knight-refused-hole = { $square } is a hole.
page-knight-refused-far = { $square } is not a leap from { $from }.
page-knight-visited =
    { $all ->
        [one] { $count } of { $all } square.
       *[other] { $count } of { $all } squares.
    }
page-knight-possible = A tour is still possible.
page-knight-unknown = Whether it can be finished is not known.
page-knight-dead-end = This walk can no longer be finished.
page-knight-no-leap = The knight has nowhere to leap.
page-knight-hint-square = Hint: { $square } keeps a tour possible.
page-knight-whole-tour = A whole tour: every square, once.
page-knight-count = Count
page-knight-count-from = Count the tours from { $start }
page-knight-count-closed = Count the closed tours
page-knight-count-slow = The chessboard’s open tours take minutes and much memory. Its closed tours take seconds.
page-knight-draw-evenly = Draw one, each with equal chance
page-knight-counted-open =
    { $count ->
        [one] { $figure } tour from { $start }.
       *[other] { $figure } tours from { $start }.
    }
page-knight-counted-closed =
    { $count ->
        [0] No closed tours.
        [one] { $figure } closed tour, or { $directed } with each direction apart.
       *[other] { $figure } closed tours, or { $directed } with each direction apart.
    }
page-knight-counted-between =
    { $count ->
        [one] { $figure } tour from { $start } to { $end }.
       *[other] { $figure } tours from { $start } to { $end }.
    }
page-knight-pictures = Pictures
page-knight-picture-of-horse = Knight picture
page-knight-picture-of-light = Light squares
page-knight-picture-of-dark = Dark squares
page-knight-remove = Remove: { $what }
page-knight-picture-large = “{ $file }” is larger than { $most } MB.
page-knight-picture-unread = “{ $file }” is not a picture that this browser can read. Try PNG, JPEG, BMP or SVG.
page-knight-picture-lost = The browser did not keep this picture. Load it again.
page-knight-pictures-note = Pictures stay in this browser, and are no part of the link.
page-knight-sheet = The whole tour
page-knight-sheet-empty = There is no tour on the board to draw.
page-knight-sheet-large = A whole tour is drawn on boards of up to { $most } squares. Save this view instead.
page-die-stage = The board
page-die-in-3d = Board in 3D
page-die-status = Die
page-die-roll = Roll
page-die-tool = A click
page-die-roll-left = Roll left
page-die-roll-up = Roll up
page-die-roll-down = Roll down
page-die-roll-right = Roll right
page-die-way-left = left
page-die-way-up = up
page-die-way-down = down
page-die-way-right = right
page-die-faces = The die as it lies
page-die-side-front = Front
page-die-side-back = Back
page-die-side-top = Top
page-die-side-right = Right
page-die-side-bottom = Bottom
page-die-side-left = Left
page-die-columns = Columns
page-die-rows = Rows
page-die-start-again = Start again
page-die-not-in-line = Choose a square in line with the die.
page-die-key-arrows = roll the die; with another tool, choose a square of the board
page-die-key-enter = use the tool on the chosen square
page-roll-tool-roll = Roll
page-roll-tool-start = Start
page-roll-tool-end = End
page-roll-tool-wall = Walls
page-roll-tool-weight = Weights
page-roll-weight = Weight
page-roll-advice-roll = Roll the die to { $end }, by arrows or { $pointer ->
    [finger] taps
   *[mouse] clicks
}. Each square costs the number on its { $pay ->
    [top] top
   *[bottom] bottom
}.
page-roll-advice-start = Choose the square on which the die starts.
page-roll-advice-end = Choose the square that the die must reach.
page-roll-advice-wall = { $pointer ->
    [finger] Tap, or hold and drag,
   *[mouse] Click or drag
} to build walls, and again to take them down.
page-roll-advice-weight = { $pointer ->
    [finger] Tap, or hold and drag,
   *[mouse] Click or drag
} to weigh squares: each then costs its weight times the face.
page-roll-told = Roll { $number }: { $way } to { $square }, which costs { $price }. In all, { $total }.
page-roll-arrived-best = Arrived for { $paid }: no path is cheaper.
page-roll-arrived-over = Arrived for { $paid }, which is { $over } more than the cheapest path.
page-roll-blocked = The die cannot roll that way.
page-roll-ends-stay-free = The start and the end cannot be walls.
page-roll-cost = Cost
page-roll-watch = Watch the cheapest
page-roll-so-far = So far
page-roll-best = Best possible
page-roll-paths = { $count } cheapest { $n ->
    [one] path
   *[other] paths
} of { $rolls ->
    [one] { $rolls } roll
   *[other] { $rolls } rolls
}.
page-roll-heat = Heat map
page-roll-heat-note = Each square shows the least cost of reaching it, and after × its weight.
page-roll-problem = Problem
page-roll-line = As a line
page-roll-random = Random
page-roll-random-problem = Random problem
page-roll-rules = Board and rules
page-roll-pay = A square costs
page-roll-pay-bottom = The bottom face
page-roll-pay-top = The top face
page-roll-clear = Clear walls and weights
page-roll-sheet = The cheapest path
page-maze-tool-play = Play
page-maze-tool-home = Home
page-maze-tool-wall = Wall
page-maze-tool-star = Star
page-maze-tool-number = Number
page-maze-brush = The number to paint
page-maze-advice-play = Leave home and come back. The die rolls onto the number on its top, or onto a star.
page-maze-advice-edit = { $pointer ->
    [finger] Tap, or hold and drag,
   *[mouse] Click or drag
} to edit.
page-maze-one-shortest = The shortest solution has { $rolls ->
    [one] { $rolls } roll
   *[other] { $rolls } rolls
}, and is the only one.
page-maze-many-shortest = The shortest solution has { $rolls ->
    [one] { $rolls } roll
   *[other] { $rolls } rolls
}, and is not the only one.
page-maze-told = Roll { $number }: { $way }, onto a { $cell ->
    [star] star
   *[other] { $cell }
}. Now { $top } is on top.
page-maze-barred = With { $top } on top, the die rolls only onto a { $top } or a star.
page-maze-no-solution = This maze has no solution. No way leads back home.
page-maze-home = Home in { $rolls ->
    [one] { $rolls } roll
   *[other] { $rolls } rolls
}.
page-maze-shortest = No way is shorter.
page-maze-shorter = It can be done in { $rolls }.
page-maze-stuck = The die is stuck. Go back a few rolls.
page-maze-dead-end = No way leads home from here. Go back a few rolls.
page-maze-hint-at = Hint: row { $row }, column { $column }. Home is { $left ->
    [one] { $left } roll
   *[other] { $left } rolls
} away.
page-maze-trip = Round trip
page-maze-hint = Hint
page-maze-watch = Watch the solution
page-maze-so-far = Rolls so far
page-maze-fewest = Fewest possible
page-maze-sheet = The maze
page-maze-solution-sheet = Its solution
page-maze-new = New maze
page-maze-least-rolls = Fewest rolls
page-maze-usual = usual
page-maze-make = Make a maze
page-maze-too-short = No maze as long as that was found. This one, the best, has { $rolls ->
    [one] { $rolls } roll
   *[other] { $rolls } rolls
}.
page-maze-edit = Edit this maze
page-maze-edit-note = The tools Wall, Star and Number paint its squares, and Home moves the die’s home.
page-maze-width = Width
page-maze-height = Height
page-maze-top = On top at the start
page-maze-front = In front at the start
page-maze-file = Maze file
page-maze-text = In the format of UVa 810
page-maze-open = Open a file
page-maze-save = Save the file
page-maze-choose = The file has { $count } mazes. Choose one
page-maze-unreadable = (has a fault)
page-maze-too-large = “{ $name }” is too large: the studio shows mazes of up to { $most }×{ $most }. The command line solves larger ones.
page-maze-file-too-large = “{ $name }” is larger than 1 MB.
page-maze-file-empty = “{ $name }” is empty.
page-maze-file-not-text = This file cannot be read as text. Save “{ $name }” as UTF-8, or paste its text.
`,ru:`language-name = Русский
page-language = Язык
page-puzzles = Головоломки
page-tab-cube = Кубик
page-tab-knight = Конь
page-tab-roll = Кость
page-tab-maze = Лабиринт
page-title-cube = Кубик Рубика
page-title-knight = Обход доски конём
page-title-roll = Катящаяся кость
page-title-maze = Лабиринты с костью
page-undo = Отменить
page-redo = Повторить
page-menu = Меню
page-copy-link = Копировать ссылку
page-copied = Скопировано
page-no-clipboard = Браузер не даёт странице доступа к буферу обмена. Скопируйте ссылку из адресной строки.
page-light-theme = Светлая тема
page-dark-theme = Тёмная тема
page-dismiss = Скрыть
page-link-unread = Часть ссылки не удалось прочитать, и она пропущена: { $parts }.
page-link-newer = Это ссылка версии { $version }, из более нового gambol. Этот читает версию { $known }.
page-link-foreign = Это не ссылка на головоломку студии.
page-controls = Управление
page-fold = Больше места для управления
page-unfold = Больше места для головоломки
page-working = Идёт работа
page-progress = Ход работы
page-cancel = Прервать
page-try-again = Попробовать снова
page-whole-number = Введите целое число от { $least } до { $most }.
page-any-square = любая
page-off-board = Такой клетки нет: доска идёт от a1 до { $last }.
page-no-webgl = Для объёмного вида нужен WebGL, а в этом браузере его нет или он выключен.
page-playback = Воспроизведение
page-place = Позиция
page-to-start = В начало
page-step-back = Шаг назад
page-play = Воспроизвести
page-pause = Пауза
page-step-forward = Шаг вперёд
page-to-end = В конец
page-speed = Скорость
page-per-second = { $speed } / с
page-export = Сохранить картинку
page-export-as = { $what } в формате { $kind }
page-export-view = Этот вид
page-export-no-png = Браузер не смог сделать PNG из этой картинки. Сохраните её как SVG.
page-keys = Клавиши
page-key-play = воспроизвести или остановить
page-key-step = шаг назад, шаг вперёд
page-key-undo = отменить, повторить
page-engine-unreachable = Сервер студии не отвечает.
page-engine-unreachable-help = Запустите gambol studio снова.
page-engine-unloaded = Не удалось загрузить решатель.
page-engine-unloaded-help = Проверьте соединение и обновите страницу. В браузере должен быть разрешён WebAssembly.
page-engine-crashed = Решатель завершился аварийно.
page-engine-crashed-help = Попробуйте ещё раз. Если сбой повторится, это ошибка в gambol: пожалуйста, сообщите о ней и приложите ссылку.
page-engine-exhausted = У браузера не хватило памяти на эту работу.
page-engine-exhausted-help = Закройте другие вкладки или возьмите задачу поменьше. Установленный на компьютер, gambol может занять больше памяти.
page-engine-interrupted = Работа прервана до того, как появился ответ.
page-engine-interrupted-help = Её можно запустить снова.
page-cube-stage = Кубик
page-cube-in-3d = Кубик в объёме
page-cube-move = Ход
page-cube-turns = Повороты
page-cube-by-hand = Крутить и красить
page-cube-labels = На наклейках
page-cube-labels-none = Цвета
page-cube-labels-numbers = Номера
page-cube-labels-letters = Буквы
page-cube-letters = Буквы ходов
page-cube-letters-latin = Латиница
page-cube-letters-russian = Кириллица
page-cube-effect = Действие
page-cube-effect-solved = собран
page-cube-order = порядок { $order }
page-cube-next-move = Следующий ход
page-cube-layer =
    { $family ->
        [U] верхнюю грань
        [D] нижнюю грань
        [R] правую грань
        [L] левую грань
        [F] переднюю грань
        [B] заднюю грань
        [Uw] два верхних слоя
        [Dw] два нижних слоя
        [Rw] два правых слоя
        [Lw] два левых слоя
        [Fw] два передних слоя
        [Bw] два задних слоя
        [M] средний вертикальный слой
        [E] средний горизонтальный слой
        [S] слой за передней гранью
       *[whole] весь кубик
    }
page-cube-quarter-turn =
    Поверните { $layer } на четверть оборота: { $way ->
        [up] ближней стороной вверх.
        [down] ближней стороной вниз.
        [left] ближней стороной влево.
        [right] ближней стороной вправо.
        [clockwise] верхом вправо.
       *[anticlockwise] верхом влево.
    }
page-cube-half-turn = Поверните { $layer } на пол-оборота, в любую сторону.
page-cube-centre =
    { $colour ->
        [white] белым
        [red] красным
        [green] зелёным
        [yellow] жёлтым
        [orange] оранжевым
       *[blue] синим
    }
page-cube-hold = Держите кубик { $front } центром к себе, { $top } — вверх.
page-cube-advice-begin = Введите свой кубик, перемешайте этот или крутите его сами.
page-cube-advice-solve = Крутите дальше или найдите решение.
page-cube-is-solved = Кубик собран.
page-cube-notation = Что значат буквы
page-cube-notation-note = Буква — это поворот грани на четверть оборота по часовой стрелке, если смотреть на эту грань. Так, { $plain } — по часовой стрелке, { $back } — против, а { $half } — на пол-оборота. Всё время держите к себе один и тот же центр.
page-cube-cycles-note = Элемент называют по его граням, как угол { $corner }. В записи действия углы переходят друг в друга в (круглых скобках), а рёбра — в [квадратных], по своим номерам. Знак отмечает разворот.
page-cube-sheet = Развёртка и циклы
page-cube-key-face = повернуть грань; с Shift — в другую сторону
page-cube-key-slice = повернуть средний слой
page-cube-key-whole = повернуть весь кубик
page-cube-key-look = осмотреть кубик или двигаться по развёртке
page-cube-key-paint = на развёртке: покрасить в цвет этой грани
page-cube-position = Состояние кубика
page-cube-position-field = Ходы, наклейки, циклы или ссылка
page-cube-reading = Как прочитано
page-cube-enter = Ввести свой
page-cube-scramble = Смешать
page-cube-reset = Сброс
page-cube-mend = Исправить
page-cube-mend-text = Исправить текст
page-cube-faults = Ошибки
page-cube-net = Развёртка
page-cube-palette = Цвет для раскраски
page-cube-colour =
    { $colour ->
        [white] белый
        [red] красный
        [green] зелёный
        [yellow] жёлтый
        [orange] оранжевый
        [blue] синий
       *[blank] без цвета
    }
page-cube-colour-key = { $colour }: клавиша { $key }
page-cube-faulty = { $sticker }, ошибка
page-cube-paint-net = Выберите цвет и щёлкните наклейку.
page-cube-paint-map = Коснитесь грани, чтобы раскрасить её.
page-cube-paint-face =
    Раскрасить { $face ->
        [U] верхнюю
        [D] нижнюю
        [R] правую
        [L] левую
        [F] переднюю
       *[B] заднюю
    } грань
page-cube-your-cube = Ваш кубик
page-cube-entry = Ввод
page-cube-entry-note = Выберите цвет и отметьте наклейки этого цвета. Рамка показывает цвета соседних центров. Если у вашего кубика центры расположены иначе, перекрасьте и их.
page-cube-how-to-hold = Как держать
page-cube-blanks =
    Осталось раскрасить { $count ->
        [one] { $count } наклейку
        [few] { $count } наклейки
       *[many] { $count } наклеек
    }.
page-cube-complete = Такой кубик можно собрать.
page-cube-check-marks = Кубик с такими наклейками собрать нельзя.
page-cube-previous-face = Предыдущая грань
page-cube-next-face = Следующая грань
page-cube-close-entry = Закрыть
page-cube-solve-card = Решение
page-cube-solve = Решить
page-cube-solver = Итог
page-cube-method = Метод
page-cube-method-fast = Быстро
page-cube-method-optimal = Кратчайше
page-cube-method-kvant = «Квант»
page-cube-about-fast = Не больше 20 поворотов, сразу.
page-cube-about-optimal = Наименьшее число поворотов, с доказательством. На перемешанный кубик могут уйти минуты.
page-cube-about-kvant = Пять этапов, понятных человеку, по Дубровскому.
page-cube-solution =
    Решение за { $turns ->
        [one] { $turns } поворот
        [few] { $turns } поворота
       *[many] { $turns } поворотов
    }.
page-cube-shortest =
    Решение за { $turns ->
        [one] { $turns } поворот
        [few] { $turns } поворота
       *[many] { $turns } поворотов
    }, и короче не бывает.
page-cube-best-so-far =
    Лучшее из найденных — за { $turns ->
        [one] { $turns } поворот
        [few] { $turns } поворота
       *[many] { $turns } поворотов
    }.
page-cube-solved-already = Кубик уже собран.
page-cube-false-solution = Решение из этой ссылки не собирает её кубик.
page-cube-solution-moves = Ходы решения
page-cube-limits = Ограничения поиска
page-cube-most-turns = Ходов до
page-cube-usual = обычно
page-cube-seconds = Секунд
page-cube-no-limit = без счёта
page-cube-memory = Память
page-cube-limits-note = Если заданы секунды, быстрый метод тратит их все, чтобы сократить решение. Память ограничивает таблицы, в том числе для поиска операций.
page-cube-stage-column = Соберите столбик
page-cube-stage-orient-edges = Разверните рёбра
page-cube-stage-place-edges = Расставьте рёбра
page-cube-stage-place-corners = Расставьте углы
page-cube-stage-twist-corners = Разверните углы
page-cube-goal-column = Цель: собрать блок 2×2×3 из элементов, которые не лежат ни в передней грани, ни в правой. Сначала — его часть 2×2×2.
page-cube-goal-orient-edges = Цель: развернуть остальные семь рёбер так, чтобы их можно было собрать поворотами одних лишь передней и правой граней.
page-cube-goal-place-edges = Цель: поставить эти рёбра на места, поворачивая только переднюю и правую грани. На углы не смотрите.
page-cube-goal-place-corners = Цель: поставить последние шесть углов на места, пусть и развёрнутыми, операцией, которая не трогает рёбер.
page-cube-goal-twist-corners = Цель: развернуть углы на их местах операцией, которая больше ничего не трогает. После этого кубик собран.
page-cube-stage-turns =
    { $turns ->
        [0] уже готово
        [one] { $turns } поворот
        [few] { $turns } поворота
       *[many] { $turns } поворотов
    }
page-cube-step-pieces = Для элементов { $pieces }:
page-cube-part-setup = Подготовка
page-cube-part-operation = Операция { $name }
page-cube-part-undoing = Возврат
page-cube-joined = Слитно, как играется
page-cube-variant = Здесь она может идти с другой стороны, зеркально или наоборот.
page-cube-in-table = { $name } в таблице
page-cube-table = Таблица операций
page-cube-operations = Операции
page-cube-table-note =
    С ними метод «Кванта» собирает любой кубик самое большее за { $turns ->
        [one] { $turns } поворот
        [few] { $turns } поворота
       *[many] { $turns } поворотов
    }. Выберите операцию, чтобы посмотреть её.
page-cube-play-word = Показать на собранном кубике
page-cube-check = Проверить слово
page-cube-check-status = Проверка
page-cube-claim = Слово ~ действие
page-cube-claim-note = Напишите слово, затем ~ и то, что оно, по-вашему, делает. В слове можно называть операции из таблицы, например P1.
page-cube-claim-right = Верно: действие — { $effect }.
page-cube-no-effect = оставить всё на месте
page-cube-finder = Найти алгоритмы
page-cube-finder-status = Итог поиска
page-cube-find = Найти
page-cube-find-wanted = Нужное действие
page-cube-find-allowed = Разрешённые ходы
page-cube-find-ignored = Неважные элементы
page-cube-example-wanted = это состояние или (1 6 7)
page-cube-example-allowed = любые или R U M2
page-cube-example-ignored = нет или рёбра
page-cube-metric = Что считать
page-cube-metric-htm = Грани
page-cube-metric-qtm = Четверти
page-cube-metric-stm = Слои
page-cube-length-htm =
    { $turns ->
        [one] { $turns } поворот
        [few] { $turns } поворота
       *[many] { $turns } поворотов
    } граней
page-cube-length-qtm =
    { $turns ->
        [one] { $turns } четверть
        [few] { $turns } четверти
       *[many] { $turns } четвертей
    } оборота
page-cube-length-stm =
    { $turns ->
        [one] { $turns } поворот
        [few] { $turns } поворота
       *[many] { $turns } поворотов
    } слоёв
page-cube-every-word = Все кратчайшие слова
page-cube-words = Слова
page-cube-found-one = Одно из кратчайших слов. Его длина — { $length }.
page-cube-found-all =
    { $count ->
        [1] Единственное кратчайшее слово. Его длина — { $length }.
       *[other] Кратчайших слов: { $count }. Длина каждого — { $length }.
    }
page-cube-found-listed = Показаны первые { $count }.
page-cube-found-nothing-to-do = Для этого ходы не нужны.
page-scan = Снять камерой
page-scan-card = Камера и фотографии
page-scan-view = Изображение и сетка для грани
page-scan-take = Снять грань
page-scan-use = Взять это фото
page-scan-photos = Загрузить фото
page-scan-camera = Включить камеру
page-scan-other-camera = Другая камера
page-scan-rotate = Повернуть фото
page-scan-close = Отмена
page-scan-face =
    Снять { $face ->
        [U] верхнюю
        [D] нижнюю
        [F] переднюю
        [B] заднюю
        [R] правую
       *[L] левую
    } грань
page-scan-hold = Держите кубик { $front } центром к камере, { $top } — вверх.
page-scan-hold-photo = На этом фото кубик должен быть { $front } центром к вам, { $top } — вверх.
page-scan-corner = Угол сетки { $number }
page-scan-status = Съёмка
page-scan-lens-waiting = Ждём камеру. Если браузер спросит, разрешите её.
page-scan-fill = Грань должна заполнить сетку, без бликов.
page-scan-fit = Перетащите углы сетки на углы грани.
page-scan-no-photo = Загрузите фото этой грани.
page-scan-lens-refused = Камера запрещена. Разрешите её в настройках браузера для этой страницы или загрузите фото.
page-scan-lens-missing = Камера не найдена. Загрузите фото.
page-scan-lens-busy = Камера не отвечает: возможно, она занята другой программой. Попробуйте снова или загрузите фото.
page-scan-lens-insecure = Браузер даёт камеру только страницам на https или localhost. Загрузите фото.
page-scan-bad-photo = «{ $name }» — не изображение, которое может прочитать этот браузер.
page-scan-many-photos = У кубика шесть граней, а фотографий здесь { $count }.
page-scan-no-cube = Из этих цветов не выходит кубик. Выберите грань, чтобы снять её заново.
page-scan-note = Выберите грань, чтобы снять её заново. Шесть фото берутся по порядку имён: зелёная, красная, синяя, оранжевая, белая, жёлтая. Если у вашего кубика другие цвета, идите по граням: передняя, правая, задняя, левая, верхняя, нижняя.
page-scan-private = Изображения остаются на этом устройстве и не сохраняются.
page-scan-by-hand = Исправить вручную
page-scan-doubtful = { $sticker }, под вопросом
page-scan-check =
    Сверьте со своим кубиком { $count ->
        [one] { $count } наклейку
        [few] { $count } наклейки
       *[many] { $count } наклеек
    } со знаком «?».
page-cube-seeks = Что делают слова
page-cube-seeks-effect = Дают действие
page-cube-seeks-solution = Собирают кубик
page-cube-goal = Цель
page-cube-goal-whole = Весь кубик
page-cube-goal-cross = Крест
page-cube-goal-xcross = X-крест: крест и пара
page-cube-goal-f2l = F2L: первые два слоя
page-cube-goal-oll = OLL: ориентация последнего слоя
page-cube-goal-coll = COLL: углы и ориентация рёбер
page-cube-goal-eo = EO: ориентация рёбер
page-cube-goal-eoline = EO и линия
page-cube-goal-eocross = EO и крест
page-cube-goal-2x2x2 = Блок 2×2×2
page-cube-goal-2x2x3 = Блок 2×2×3
page-cube-goal-first-block = Первый блок метода Ру
page-cube-goal-cmll = CMLL: оба блока и углы
page-cube-goal-dr = DR: сведение к домино
page-cube-goal-htr = HTR: сведение к полуоборотам
page-cube-goal-painted = Своя маска
page-cube-mask = Важные элементы
page-cube-mask-face = Грань для разметки
page-cube-mask-piece = { $piece } на { $face }: { $need ->
    [kept] собран
    [oriented] только ориентирован
   *[free] свободен
}
page-cube-mask-note = Серые наклейки не важны. Нажмите на элемент: он станет свободным, затем только ориентированным, затем снова собранным.
page-cube-find-extra = Запас длины
page-cube-find-best = Только лучшие
page-cube-example-extra = 0
page-cube-example-best = все
page-cube-sort = Порядок
page-cube-sort-length = По длине
page-cube-sort-fingers = По удобству
page-cube-auf = Довороты верха не в счёт
page-cube-neutral = Любая сторона и цвет
page-cube-found-so-far = Пока найдено слов: { $count }.
page-cube-found-list = Найдено слов: { $count }.
page-cube-word-detail = длина { $turns }, около { NUMBER($seconds, minimumFractionDigits: 2) } с
page-cube-word-side = на { $side }
page-cube-partial-solution = Это слово решает один этап, а остальное оставляет несобранным.
page-knight-stage = Доска с конём
page-knight-board = Доска
page-knight-width = Столбцы
page-knight-height = Строки
page-knight-cell = Клетка, пикс.
page-knight-cell-fit = по окну
page-knight-start = Начало
page-knight-end = Конец
page-knight-hole-count =
    { $count ->
        [one] { $count } дыра
        [few] { $count } дыры
       *[many] { $count } дыр
    }
page-knight-fill = Заделать дыры
page-knight-tool = Нажатие на клетку
page-knight-tool-walk = Ход
page-knight-tool-start = Начало
page-knight-tool-end = Конец
page-knight-tool-holes = Дыры
page-knight-advice-walk =
    { $pointer ->
        [finger] Нажмите «Пуск» или ходите сами: коснитесь отмеченной клетки.
       *[mouse] Нажмите «Пуск» или ходите сами: щёлкните по отмеченной клетке.
    }
page-knight-advice-start = Выберите клетку, с которой конь начинает.
page-knight-advice-end = Выберите клетку, на которой обход должен закончиться, или флажок, чтобы убрать его.
page-knight-advice-holes =
    { $pointer ->
        [finger] Касание делает дыру, второе её заделывает. Чтобы сделать несколько, задержите палец и ведите.
       *[mouse] Щёлкните или проведите по клеткам, чтобы сделать дыры, и ещё раз, чтобы их заделать.
    }
page-knight-end-on-start = Здесь обход начинается. Чтобы вернуться в начало, выберите «Замкнутый».
page-knight-no-hole = Начало и конец не могут быть дырами. Сначала перенесите их.
page-knight-zoom-out = Отдалить
page-knight-zoom-in = Приблизить
page-knight-fit = Показать всю доску
page-knight-key-arrows = три стрелки составляют ход
page-knight-key-code = ход по его коду
page-knight-key-tool = применить выбранный инструмент к клетке
page-knight-key-zoom = масштаб
page-knight-tour = Обход
page-knight-run = Пуск
page-knight-another = Другой
page-knight-clear = Очистить
page-knight-kind = Вид
page-knight-open = Открытый
page-knight-closed = Замкнутый
page-knight-method = Метод
page-knight-method-auto = Авто
page-knight-method-warnsdorff = Правило
page-knight-symmetry = Симметрия при повороте
page-knight-symmetry-none = Не важна
page-knight-symmetry-half = На 180°
page-knight-symmetry-quarter = На 90°
page-knight-searching = Идёт поиск обхода…
page-knight-found-open = Открытый обход: все клетки по одному разу.
page-knight-found-closed = Замкнутый обход: все клетки по одному разу.
page-knight-found-half = Замкнутый обход, который не меняется при повороте на 180°.
page-knight-found-quarter = Замкнутый обход, который не меняется при повороте на 90°.
page-knight-drawn-evenly = Шансы у всех были равны.
page-knight-about-rule = По правилу Варнсдорфа конь идёт на клетку, с которой меньше всего ходов. Правило может завести в тупик.
page-knight-ties = Выбор среди равных ходов
page-knight-ties-order = Коды
page-knight-ties-roth = По Роту
page-knight-ties-pohl = По Полу
page-knight-ties-chance = Жребий
page-knight-order = Порядок кодов ходов
page-knight-bad-order = Укажите каждый код от 0 до 7 по одному разу, например 76543210.
page-knight-about-order = Выбирается ход, чей код стоит раньше. Код 0 — две вправо и одна вверх, остальные идут против часовой стрелки.
page-knight-about-roth = Выбирается клетка, которая дальше от центра.
page-knight-about-pohl = Выбирается клетка, у свободных соседей которой меньше всего ходов.
page-knight-about-chance = Клетка выбирается случайно. «Другой» бросает жребий заново.
page-knight-survey = Отметить начала, ведущие в тупик
page-knight-stuck-starts = Начала, ведущие в тупик
page-knight-surveyed = Начал, с которых есть обход: { $starts }. Из них правило заводит в тупик: { $stuck }.
page-knight-no-starts = На этой доске обхода нет ни с какой клетки.
page-knight-survey-open = Начала отмечаются только для открытого обхода без заданного конца.
page-knight-next-stuck = Пуск со следующего из них
page-knight-advice-stuck = С клеток с оранжевым уголком правило заводит в тупик. Выберите любую и посмотрите.
page-knight-new-puzzle = Новая головоломка
page-knight-make-puzzle = Составить для этой доски
page-knight-puzzle-needless = У этой доски один обход, и загадывать нечего.
page-knight-pasted = Или вставьте условие
page-knight-pasted-note = Таблица шагов, где точка — пустая клетка, а # — дыра; или список для этой доски, например a1=1 e4=12.
page-knight-pasted-empty = В тексте не задано ни одного шага.
page-knight-take-pasted = Решать это условие
page-knight-puzzle = Головоломка
page-knight-puzzle-rules = Пройдите все клетки, с шага 1 до шага { $last }. На клетке с числом конь должен быть именно на этом шаге.
page-knight-one-solution = Решение одно.
page-knight-many-solutions = Решений несколько.
page-knight-start-again = Заново
page-knight-leave = Выйти
page-knight-reveal = Показать решение
page-knight-solution-shown = Этот обход решает головоломку.
page-knight-refused-revealed = Скройте решение, чтобы продолжить свой путь.
page-knight-advice-place = Начало не задано. Выберите клетку для шага 1.
page-knight-advice-puzzle = Обойдите конём все клетки и попадите на каждое число на его шаге.
page-knight-step-told = Шаг { $number }: с { $from } на { $to }, { $way }.
page-knight-next-clue = Впереди { $step } на { $square }.
page-knight-breach-early = Условие нарушено: на { $square } нужно прийти только на шаге { $step }.
page-knight-breach-missed = Условие нарушено: шаг { $step } должен быть на { $square }.
page-knight-breach-far = Условие нарушено: коню уже не попасть на { $square } на шаге { $step }.
page-knight-hint-start = Подсказка: начните с { $square }.
page-knight-wrong-start = Подсказка: обход начинается с другой клетки. Начните заново.
page-knight-wrong-step = Подсказка: шаг { $wrong } неверен. Вернитесь к шагу { $right }.
page-knight-puzzle-solved = Решено: все клетки пройдены, и все числа на месте.
page-knight-sheet-puzzle = Головоломка
page-knight-sheet-solution = Её решение
page-knight-leap = Ход
page-knight-leap-told = Ход { $number }: с { $from } на { $to }, { $way }.
page-knight-way-0 = две вправо и одна вверх
page-knight-way-1 = две вверх и одна вправо
page-knight-way-2 = две вверх и одна влево
page-knight-way-3 = две влево и одна вверх
page-knight-way-4 = две влево и одна вниз
page-knight-way-5 = две вниз и одна влево
page-knight-way-6 = две вниз и одна вправо
page-knight-way-7 = две вправо и одна вниз
page-knight-your-walk = Ваш путь
page-knight-hint = Подсказка
page-knight-finish = Закончить обход
page-knight-show-numbers = Номера
page-knight-show-line = Линия
page-knight-show-access = Доступность
page-knight-show-warn = Предупреждать о тупиках
page-knight-refused-visited = На { $square } конь уже был.
page-knight-refused-hole = На { $square } дыра.
page-knight-refused-far = С { $from } на { $square } конь не ходит.
page-knight-visited = Пройдено клеток: { $count } из { $all }.
page-knight-possible = Обход ещё возможен.
page-knight-unknown = Можно ли закончить обход, неизвестно.
page-knight-dead-end = Этот путь уже не закончить.
page-knight-no-leap = Коню некуда ходить.
page-knight-hint-square = Подсказка: после { $square } обход ещё возможен.
page-knight-whole-tour = Полный обход: все клетки по одному разу.
page-knight-count = Подсчёт
page-knight-count-from = Сосчитать обходы с началом на { $start }
page-knight-count-closed = Сосчитать замкнутые обходы
page-knight-count-slow = На открытые обходы шахматной доски уйдут минуты и много памяти, а на замкнутые — секунды.
page-knight-draw-evenly = Выбрать один равновероятно
page-knight-counted-open = Обходов с началом на { $start }: { $figure }.
page-knight-counted-closed =
    { $count ->
        [0] Замкнутых обходов нет.
       *[other] Замкнутых обходов: { $figure }, а с учётом направления — { $directed }.
    }
page-knight-counted-between = Обходов от { $start } до { $end }: { $figure }.
page-knight-pictures = Свои картинки
page-knight-picture-of-horse = Картинка коня
page-knight-picture-of-light = Светлые клетки
page-knight-picture-of-dark = Тёмные клетки
page-knight-remove = Убрать: { $what }
page-knight-picture-large = Файл «{ $file }» больше { $most } МБ.
page-knight-picture-unread = Браузер не может прочитать «{ $file }» как картинку. Попробуйте PNG, JPEG, BMP или SVG.
page-knight-picture-lost = Браузер не сохранил эту картинку. Загрузите её снова.
page-knight-pictures-note = Картинки остаются в этом браузере и не входят в ссылку.
page-knight-sheet = Весь обход
page-knight-sheet-empty = На доске нет обхода, который можно нарисовать.
page-knight-sheet-large = Весь обход рисуется, только если клеток на доске не больше { $most }. Сохраните этот вид.
page-die-stage = Доска
page-die-in-3d = Объёмная доска
page-die-status = Кость
page-die-roll = Перекат
page-die-tool = Инструмент
page-die-roll-left = Катить влево
page-die-roll-up = Катить вверх
page-die-roll-down = Катить вниз
page-die-roll-right = Катить вправо
page-die-way-left = влево
page-die-way-up = вверх
page-die-way-down = вниз
page-die-way-right = вправо
page-die-faces = Как лежит кость
page-die-side-front = Спереди
page-die-side-back = Сзади
page-die-side-top = Сверху
page-die-side-right = Справа
page-die-side-bottom = Снизу
page-die-side-left = Слева
page-die-columns = Столбцов
page-die-rows = Строк
page-die-start-again = Заново
page-die-not-in-line = Выберите клетку на одной линии с костью.
page-die-key-arrows = катить кость; с другим инструментом — выбрать клетку
page-die-key-enter = применить инструмент к выбранной клетке
page-roll-tool-roll = Катить
page-roll-tool-start = Старт
page-roll-tool-end = Финиш
page-roll-tool-wall = Стены
page-roll-tool-weight = Веса
page-roll-weight = Вес
page-roll-advice-roll = Докатите кость до { $end } стрелками или { $pointer ->
    [finger] касаниями
   *[mouse] щелчками
}. Клетка стоит столько, сколько у кости { $pay ->
    [top] сверху
   *[bottom] снизу
}.
page-roll-advice-start = Выберите клетку, с которой кость начинает путь.
page-roll-advice-end = Выберите клетку, до которой кость должна дойти.
page-roll-advice-wall = { $pointer ->
    [finger] Коснитесь клетки или задержите палец и ведите
   *[mouse] Щёлкните или проведите мышью
}, чтобы поставить стены; ещё раз — чтобы убрать.
page-roll-advice-weight = { $pointer ->
    [finger] Коснитесь клетки или задержите палец и ведите
   *[mouse] Щёлкните или проведите мышью
}, чтобы задать вес: он умножается на число грани.
page-roll-told = Перекат { $number }: { $way }, на { $square }, за { $price }. Всего { $total }.
page-roll-arrived-best = Кость дошла за { $paid }: дешевле пути нет.
page-roll-arrived-over = Кость дошла за { $paid }: это на { $over } дороже лучшего пути.
page-roll-blocked = Туда кость покатиться не может.
page-roll-ends-stay-free = На старте и финише стены быть не может.
page-roll-cost = Стоимость
page-roll-watch = Показать лучший путь
page-roll-so-far = Пока
page-roll-best = Наименьшая
page-roll-paths = { $count } { $n ->
    [one] самый дешёвый путь
    [few] самых дешёвых пути
   *[many] самых дешёвых путей
} в { $rolls ->
    [one] { $rolls } перекат
    [few] { $rolls } переката
   *[many] { $rolls } перекатов
}.
page-roll-heat = Тепловая карта
page-roll-heat-note = В каждой клетке — наименьшая стоимость пути до неё, а после × — её вес.
page-roll-problem = Задача
page-roll-line = Одной строкой
page-roll-random = Случайная
page-roll-random-problem = Случайная задача
page-roll-rules = Доска и правила
page-roll-pay = Стоимость клетки задаёт
page-roll-pay-bottom = Нижняя грань
page-roll-pay-top = Верхняя грань
page-roll-clear = Убрать стены и веса
page-roll-sheet = Лучший путь
page-maze-tool-play = Игра
page-maze-tool-home = Дом
page-maze-tool-wall = Стена
page-maze-tool-star = Звезда
page-maze-tool-number = Число
page-maze-brush = Какое число ставить
page-maze-advice-play = Выйдите из дома и вернитесь. Кость катится на то число, что у неё сверху, или на звезду.
page-maze-advice-edit = { $pointer ->
    [finger] Коснитесь клетки или задержите палец и ведите
   *[mouse] Щёлкните по клетке или проведите мышью
}.
page-maze-one-shortest = Кратчайшее решение одно, в { $rolls ->
    [one] { $rolls } перекат
    [few] { $rolls } переката
   *[many] { $rolls } перекатов
}.
page-maze-many-shortest = Кратчайших решений несколько, в { $rolls ->
    [one] { $rolls } перекат
    [few] { $rolls } переката
   *[many] { $rolls } перекатов
}.
page-maze-told = Перекат { $number }: { $way }, на { $cell ->
    [star] звезду
   *[other] { $cell }
}. Теперь сверху { $top }.
page-maze-barred = Сверху { $top }: можно только на { $top } или на звезду.
page-maze-no-solution = У этого лабиринта нет решения: домой не вернуться.
page-maze-home = Кость вернулась за { $rolls ->
    [one] { $rolls } перекат
    [few] { $rolls } переката
   *[many] { $rolls } перекатов
}.
page-maze-shortest = Короче пути нет.
page-maze-shorter = Можно за { $rolls }.
page-maze-stuck = Тупик. Вернитесь на несколько перекатов.
page-maze-dead-end = Отсюда домой не попасть. Вернитесь на несколько перекатов.
page-maze-hint-at = Подсказка: строка { $row }, столбец { $column }. До дома { $left ->
    [one] { $left } перекат
    [few] { $left } переката
   *[many] { $left } перекатов
}.
page-maze-trip = Туда и обратно
page-maze-hint = Подсказка
page-maze-watch = Показать решение
page-maze-so-far = Перекатов
page-maze-fewest = Минимум
page-maze-sheet = Лабиринт
page-maze-solution-sheet = Его решение
page-maze-new = Новый лабиринт
page-maze-least-rolls = Перекатов, от
page-maze-usual = обычно
page-maze-make = Создать лабиринт
page-maze-too-short = Такой длинный лабиринт найти не удалось. Этот — лучший, в нём { $rolls ->
    [one] { $rolls } перекат
    [few] { $rolls } переката
   *[many] { $rolls } перекатов
}.
page-maze-edit = Изменить этот лабиринт
page-maze-edit-note = Инструменты «Стена», «Звезда» и «Число» меняют клетки, а «Дом» переносит дом кости.
page-maze-width = Ширина
page-maze-height = Высота
page-maze-top = Сверху в начале
page-maze-front = Спереди в начале
page-maze-file = Файл лабиринта
page-maze-text = В формате UVa 810
page-maze-open = Открыть файл
page-maze-save = Сохранить
page-maze-choose = В файле { $count ->
    [one] { $count } лабиринт
    [few] { $count } лабиринта
   *[many] { $count } лабиринтов
}. Выберите один
page-maze-unreadable = (с ошибкой)
page-maze-too-large = «{ $name }» слишком велик: студия показывает лабиринты до { $most }×{ $most }. Более крупные решает командная строка.
page-maze-file-too-large = Файл «{ $name }» больше 1 МБ.
page-maze-file-empty = Файл «{ $name }» пуст.
page-maze-file-not-text = Этот файл не читается как текст. Сохраните «{ $name }» в UTF-8 или вставьте его текст.
`};var ku=["sessionStorage","localStorage"],Ui=t=>t==="theme"?t:`gambol ${new URL(".",location.href).pathname} ${t}`;function St(t,e=ku){try{return e.flatMap(n=>window[n].getItem(Ui(t))??[])[0]}catch{return}}function $t(t,e){return e!==void 0&&e===St(t,["sessionStorage"])?!0:ku.map(o=>{try{return window[o].removeItem(Ui(t)),e!==void 0&&window[o].setItem(Ui(t),e),!0}catch{return!1}}).includes(!0)}var xu="en",ra=new Map(Object.entries(wu).map(([t,e])=>{let n=new Qo(t,{useIsolating:!1});return n.addResource(new er(e)),[t,n]})),_u=navigator.languages.flatMap(t=>[t,t.replace(/-.*/,"")]).find(t=>ra.has(t))??xu,ji=St("language"),dt=S(ji!==void 0&&ra.has(ji)?ji:_u);F(()=>{document.documentElement.lang=dt.value});function Su(t){$t("language",t===_u?void 0:t),dt.value=t}function Wi(t,e,n){let o=ra.get(t),r=o?.getMessage(e)?.value;return r==null?void 0:o?.formatPattern(r,n)}function l(t,e){let n=Wi(dt.value,`page-${t}`,e)??Wi(xu,`page-${t}`,e);if(n===void 0)throw new Error(`there is no message page-${t}`);return n}var $u=[...ra.keys()].map(t=>[t,Wi(t,"language-name")??t]),Ae=t=>t.toLocaleString(dt.value);function Mu(t,e,n,o){return fetch(`api/v1/${t}`,{method:"POST",headers:{"Content-Type":"application/json",Accept:"application/x-ndjson","Accept-Language":n},body:JSON.stringify(e),signal:o})}async function*ym(t){let e=t.body?.pipeThrough(new TextDecoderStream).getReader(),n="";for(let o=await e?.read();o&&!o.done;o=await e?.read()){let r=o.value.split(`
`);r[0]=n+(r[0]??""),n=r.pop()??"",yield*r}}async function Cu(t,e,n,o){let r="unreachable";try{let i=await Mu(t,e,n,o?.abandon);if(!i.ok)return{failure:await i.json()};for await(let s of ym(i)){let u=JSON.parse(s);"job"in u?wm(o?.stop,u.job,n):"progress"in u?o?.progress(u.progress):r=u}}catch{}return r}function wm(t,e,n){let o=()=>{Mu(`jobs/${e}/cancel`,{},n).catch(()=>{})};t?.aborted?o():t?.addEventListener("abort",o)}var Eu=document.querySelector("script#engine");var xm=Eu?import(Eu.src).then(t=>t.answer,()=>()=>Promise.resolve("unloaded")):Promise.resolve(Cu),_m={unreachable:{status:"error",code:"unreachable"},unloaded:{status:"error",code:"unreachable"},crashed:{status:"error",code:"crashed"},exhausted:{status:"invalid",code:"not_enough_memory"},interrupted:{status:"gave_up",code:"interrupted"}};function Sm(t){return{..._m[t],reason:l(`engine-${t}`),help:l(`engine-${t}-help`)}}async function Qn(t,e,n){let o=document.documentElement.lang,r=await(await xm)(t,e,o,n);return typeof r=="string"?{failure:Sm(r)}:r}var $m=300,tr=S(0);function jt(t){return tr.value=tr.peek()+1,t.finally(()=>setTimeout(()=>tr.value--))}function Ru(t){let e="reply"in t?t.reply:t.failure;return typeof e=="object"&&"code"in e&&["interrupted","out_of_time"].includes(e.code??"")}var Mm=t=>"failure"in t||typeof t.reply=="object"&&["reason","note","flaw"].some(e=>e in t.reply),R=class{constructor(e,n,o={}){this.route=e;this.request=n;this.options=o;queueMicrotask(()=>F(()=>this.follow()))}route;request;options;reply=h(()=>{let e=this.outcome.value;return e&&"reply"in e?e.reply:void 0});failure=h(()=>{let e=this.outcome.value;return e&&"failure"in e?e.failure:void 0});latest=h(()=>this.busy.value&&!this.slow.value?this.last:this.outcome.value);busy=h(()=>this.running.value!==void 0);slow=S(!1);progress=S();ready=h(()=>this.request()!==void 0);question=h(()=>JSON.stringify([this.request(),this.options.about?.()]));running=S();ended=S();last;outcome=h(()=>{let e=this.ended.value;return e&&e.attempt.question===this.question.value?e.outcome:void 0});run(){return _(()=>(this.abandon(),this.ask()))}async answer(){let[e,n]=[this.running.value,this.outcome.value];return e?.question===this.question.value?e.reply:n&&"reply"in n&&!Ru(n)?n.reply:this.run()}cancel(){this.running.value?.stop.abort()}abandon(){this.running.peek()?.abandon.abort(),this.end(void 0)}errorIn(e){return this.failure.value?.field===e?this.failure.value:void 0}errorBesides(...e){return e.includes(this.failure.value?.field??"")?void 0:this.failure.value}follow(){let[e,n]=[this.running.value,this.ended.value],o=e??n?.attempt;if(o&&o.question!==this.question.value)this.abandon();else if(o)!e&&n&&o.language!==dt.value&&Mm(n.outcome)&&(Ru(n.outcome)||pe(()=>this.ask()));else{if(!this.options.when?.())return;this.ready.value?pe(()=>this.ask()):this.last=void 0}}ask(){let e=this.request();if(!e)return Promise.resolve(void 0);let[n,o]=[new AbortController,new AbortController],r=setTimeout(()=>this.slow.value||=!n.signal.aborted,$m),i=Qn(this.route,e,{abandon:n.signal,stop:o.signal,progress:u=>!n.signal.aborted&&(this.progress.value=u)}).then(u=>{if(clearTimeout(r),!n.signal.aborted)return this.last=u,this.end({attempt:s,outcome:u}),"reply"in u?u.reply:void 0}),s={question:this.question.peek(),language:dt.peek(),abandon:n,stop:o,reply:i};return jt(i),this.running.value=s,i}end(e){_(()=>{this.running.value=this.progress.value=void 0,this.slow.value=!1,this.ended.value=e})}};function v(t,e){let n=t[e];if(n===void 0)throw new RangeError(`no item ${e} among ${t.length}`);return n}var O=t=>Array.from({length:t},(e,n)=>n),tt=(t,e,n)=>Math.max(e,Math.min(n,t));function ia(t){let e=matchMedia(t),n=S(e.matches);return e.addEventListener("change",()=>n.value=e.matches),n}var Hi=ia("(prefers-reduced-motion: reduce)"),he=ia("(max-width: 56rem), (max-height: 30rem)"),Mt=ia("(pointer: coarse)"),Tu=ia("(prefers-color-scheme: dark)"),aa=S(St("theme")),eo=h(()=>aa.value===void 0?Tu.value:aa.value==="dark");function zu(){let t=eo.value?"light":"dark";aa.value=t==="dark"===Tu.value?void 0:t,$t("theme",aa.value)}F(()=>{document.documentElement.style.colorScheme=eo.value?"dark":"light"});var Pu=S(!1);document.fonts.load("600 1em Inter").then(()=>Pu.value=!0);var we=(t,e=600)=>`${e} ${t}px ${Pu.value?"Inter, ":""}sans-serif`,Wt=h(()=>eo.value?{light:"#4b5468",dark:"#394153",hole:"#12151c",ink:"#eef1f7",label:"#98a1b5",accent:"#8ab0ff",signal:"#ffb547",paper:"#1a1e28",rim:"#282e3c",rimInk:"#aab3c6",slab:"#0f1218",wall:"#1c202b",line:t=>`color-mix(in srgb, ${t} 55%, white)`}:{light:"#f6eedd",dark:"#dcc9a6",hole:"#4a4540",ink:"#22252d",label:"#686357",accent:"#2456d6",signal:"#c25400",paper:"#fffdf8",rim:"#c4ad84",rimInk:"#43381f",slab:"#97805a",wall:"#5b544c",line:t=>t});function to(t,e){let n=Math.max(0,Math.min(1,e))*(t.length-1),o=Math.min(t.length-2,Math.floor(n)),[r,i]=[v(t,o),v(t,o+1)],s=u=>Math.round(r[u]+(i[u]-r[u])*(n-o));return[s(0),s(1),s(2)]}var no=t=>`rgb(${t.join(" ")})`;var Ct=new Set;async function Ou(){let t;for(let e of[...Ct])await e();for(let e of[...Ct])t??=await e();return t}function sa(t){t.closest("details")?.setAttribute("open",""),t.focus(),t.closest(".field")?.scrollIntoView({block:"nearest"})}var Cm=Symbol.for("pv"),Em=0;function a(t,e,n,o,r,i){e||(e={});var s,u,c=e;if("ref"in c&&typeof t!="function")for(u in c={},e)u=="ref"?s=e[u]:c[u]=e[u];var f={type:t,props:c,key:n,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Cm,__v:--Em,__i:-1,__u:0};return(r||i)&&(f.__source=r,f.__self=i),D.vnode&&D.vnode(f),f}var Rm={cube:"M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",knight:"M6 21h13v-2c0-8-1.5-13-7-14.5L11 2.5 8.5 5.5 4 12l2 2 5.5-2.5C11 15 6 16 6 21z",roll:"M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.3v.4M12 11.8v.4M15.5 15.3v.4",maze:"M9 4h11v16h-5M11 20H4V4M4 12h5V8.5h6M20 12.5h-6.5V16H8.5",play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",back:"M14.5 6l-6 6 6 6",forward:"M9.5 6l6 6-6 6",first:"M17 6l-6 6 6 6M7 6v12",last:"M7 6l6 6-6 6M17 6v12",undo:"M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",redo:"M15 14l5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",link:"M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",sun:"M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5",moon:"M20 14a8 8 0 1 1-10-10 7 7 0 0 0 10 10z",download:"M12 4v11M7 11l5 5 5-5M5 20h14",upload:"M12 16V5M7 9l5-5 5 5M5 20h14",shuffle:"M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",hint:"M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",left:"M19 12H5M11 6l-6 6 6 6",right:"M5 12h14M13 6l6 6-6 6",up:"M12 19V5M6 11l6-6 6 6",down:"M12 5v14M6 13l6 6 6-6",plus:"M12 6v12M6 12h12",minus:"M6 12h12",fit:"M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",menu:"M4 7h16M4 12h16M4 17h16",raise:"M4 4h16v16H4zM4 9h16M9 16l3-3 3 3",lower:"M4 4h16v16H4zM4 15h16M9 8l3 3 3-3",paint:"M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",camera:"M3 8h4.5L9 5h6l1.5 3H21v11H3zM12 10a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",close:"M6 6l12 12M18 6L6 18",good:"M5 12.5l4.5 4.5L19 7.5",bad:"M12 3.5L2.5 20h19zM12 10v4.5M12 17.2v.2",plain:"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v5M12 7.8v.2"};function Fe({name:t}){return a("svg",{class:`icon icon-${t}`,viewBox:"0 0 24 24","aria-hidden":"true",children:a("path",{d:Rm[t]})})}function w({onClick:t,icon:e,label:n,primary:o,submit:r,disabled:i,children:s}){let u=ye({onClick:t,disabled:i});u.current={onClick:t,disabled:i};async function c(){let f=Ct.size>0?await Ou():void 0;f&&r?sa(f):u.current.disabled||u.current.onClick()}return a("button",{type:"button",class:`button${o?" primary":""}${s===void 0?" bare":""}`,"aria-label":n,title:n,"aria-disabled":i,onClick:()=>{c()},children:[e&&a(Fe,{name:e}),s]})}function Gi({target:t}){t instanceof HTMLElement&&setTimeout(()=>t.blur())}function Y({label:t,value:e,options:n,onChange:o,unlabelled:r}){let i=kt();return a("fieldset",{class:"choice",children:[a("legend",{class:r?"unseen":"label",children:t}),a("div",{class:"segments",onPointerUp:Gi,children:n.map(([s,u])=>a("label",{children:[a("input",{type:"radio",name:i,checked:s===e,onChange:()=>o(s)}),a("span",{children:u})]},String(s)))})]})}var z=t=>({value:t.value,onChange:e=>{t.value=e}});function nt(t){return a("label",{class:"switch",children:[a("input",{type:"checkbox",checked:t.value,onChange:e=>t.onChange(e.currentTarget.checked)}),t.label]})}function oo(t){return a("label",{class:"button file",children:[a("input",{type:"file",accept:t.accept,multiple:t.multiple,onChange:({currentTarget:e})=>{let[n,...o]=e.files??[];n&&t.onFile(n,...o),e.value=""}}),a(Fe,{name:"upload"}),t.label]})}function de({title:t,children:e}){return a("section",{class:"card","aria-label":t,children:[a("h2",{children:t}),e]})}function te({title:t,open:e,children:n}){return a("details",{class:"drawer",...e&&{open:e.value},onToggle:({currentTarget:o})=>{e&&(e.value=o.open),o.open&&o.scrollIntoView({block:"nearest"})},children:[a("summary",{children:t}),a("div",{class:"card",children:n})]})}function ro({keys:t}){let e=[["P",l("key-play")],[", .",l("key-step")],["Ctrl+Z Ctrl+Y",l("key-undo")]];return a(te,{title:l("keys"),children:a("dl",{class:"keys",children:[...t,...e].map(([n,o])=>a("div",{children:[a("dt",{children:n.split(" ").map(r=>a("kbd",{children:r},r))}),a("dd",{children:o})]},o))})})}function ao({label:t,children:e}){return a("div",{class:"figure",children:[a("span",{class:"label","aria-hidden":"true",children:t}),a("output",{"aria-label":t,"aria-live":"off",children:e})]})}function Au(t){let e,n=requestAnimationFrame(function o(){e?.();let r=!1;e=F(()=>{r?n=requestAnimationFrame(o):t(),r=!0})});return()=>{cancelAnimationFrame(n),e?.()}}var Tm=2400,Vi=()=>Math.min(2,devicePixelRatio),io=class{canvas=document.createElement("canvas");size=S({width:1,height:1});keyed=S(!1);density=Vi();constructor(){let{canvas:e}=this;e.tabIndex=0,e.setAttribute("role","application"),e.addEventListener("focus",()=>this.keyed.value=e.matches(":focus-visible")),e.addEventListener("blur",()=>this.keyed.value=!1),e.addEventListener("pointerdown",()=>this.keyed.value=!1),new ResizeObserver(()=>{this.density=Vi(),e.clientWidth>0&&(this.size.value={width:e.clientWidth,height:e.clientHeight})}).observe(e)}hear(e){let{target:n,key:o}=e;return(["Enter"," "].includes(o)?n!==this.canvas&&n!==document.body:n instanceof Element&&n.matches("input[type=range], input[type=radio]"))||e.ctrlKey||e.metaKey||!this.press(o)?!1:(this.canvas.focus({preventScroll:!0}),this.keyed.value=!0,!0)}snapshot(){let{width:e,height:n}=this.size.value;this.density=Tm/Math.max(e,n),this.draw();let o=ne(this.canvas.width,this.canvas.height);return o.fillStyle=Wt.value.paper,o.fillRect(0,0,o.canvas.width,o.canvas.height),o.drawImage(this.canvas,0,0),this.density=Vi(),this.draw(),o.canvas}};function Ki(t){let e=t.getContext("2d");if(!e)throw new Error("this browser cannot draw on a canvas");return e}function ne(t,e){return Ki(Object.assign(document.createElement("canvas"),{width:t,height:e}))}function so(t,e,n){let o={width:Math.round(e),height:Math.round(n)},r=t.width!==o.width||t.height!==o.height;return r&&Object.assign(t,o),r}function nr(t,e,n,o){t.beginPath(),t.arc(e,n,o,0,2*Math.PI)}function $e(t,e,n,o,r){t.textAlign="center",t.textBaseline="alphabetic",t.fillText(e,n,o+r*.36)}var zm=new Path2D("M32 82V18h5v3h36l-9 15 9 15H37v31z");function la(t,e,n,o){t.save(),t.translate(e,n),t.scale(o/100,o/100),t.fill(zm),t.restore()}var Pm=6e3;function lo(t,e){let n=URL.createObjectURL(e);Object.assign(document.createElement("a"),{href:n,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(n),6e4)}var Ji=t=>new Promise((e,n)=>{t.toBlob(o=>o?e(o):n(new Error("the canvas is too large")))}),Fu=t=>new Promise(e=>{let n=new FileReader;n.onloadend=()=>{let o=n.result;e(typeof o=="string"&&!o.includes("�")?o:void 0)},n.readAsText(t,"utf-8")});async function Cn(t){let e=Object.assign(new Image,{src:URL.createObjectURL(t)});return await e.decode().finally(()=>URL.revokeObjectURL(e.src)),e}async function Lu(t){let e=await Cn(t),n=Math.min(2,Pm/Math.max(e.width,e.height)),o=ne(Math.round(e.width*n),Math.round(e.height*n));return o.drawImage(e,0,0,o.canvas.width,o.canvas.height),o.canvas}var Du=null;for(let t of["pointerdown","keydown"]){let e=({target:n})=>Du=n instanceof Element?n.closest(".card"):null;addEventListener(t,e,{capture:!0})}function uo(t){let e=ye(null);return pt(()=>{t!==void 0&&Du?.contains(e.current)&&e.current?.scrollIntoView({block:"nearest"})},[t]),e}function Ve({error:t,id:e}){let{reason:n,place:o,help:r}=typeof t=="object"?t:{reason:t},i=uo(n);return t===void 0?null:a("div",{class:"trouble",id:e,role:"alert",ref:i,children:[a("p",{class:"error",children:n}),o&&o.before+o.after!==""&&a("p",{class:"excerpt",children:[o.before,a("mark",{children:o.text||" "}),o.after]}),r&&a("p",{class:"note",children:r})]})}function ke({name:t,remark:e}){let n=uo(e?.text);return a("div",{role:"status","aria-label":t,class:`status ${e?.tone??"silent"}`,ref:n,children:[e&&a(Fe,{name:e.tone}),e&&a("span",{children:e.text})]})}function Om({job:t}){let{what:e,fraction:n,notice:o}=t.progress.value??{what:""};return a("div",{class:"working",ref:uo(!0),children:[a("span",{class:"note",children:[e||l("working"),"…"]}),n===void 0?a("progress",{"aria-label":l("progress")},"endless"):a("progress",{"aria-label":l("progress"),value:n},"measured"),a(w,{icon:"close",onClick:()=>t.cancel(),children:l("cancel")}),o&&a("p",{class:"note",children:o})]})}function N({job:t,besides:e=[],retry:n}){let o=t.errorBesides(...e);return t.slow.value?a(Om,{job:t}):a(T,{children:[a(Ve,{error:o}),n&&o?.status==="error"&&a(w,{onClick:()=>t.run(),children:l("try-again")})]})}function Ht({sheets:t,surface:e,children:n}){let o=et();async function r({name:i,job:s},u){let c=await s.run();if(c===void 0)return;let f=new Blob([c],{type:"image/svg+xml"});try{u==="SVG"?lo(`${i}.svg`,f):lo(`${i}.png`,await Ji(await Lu(f)))}catch{o.value=c}}return a(te,{title:l("export"),children:[t.map(i=>a("div",{class:"sheet",children:[a("div",{class:"line",children:[a("span",{children:i.caption}),["SVG","PNG"].map(s=>a(w,{submit:!0,icon:"download",label:l("export-as",{what:i.caption,kind:s}),disabled:!i.job.ready.value,onClick:()=>r(i,s),children:s},s))]}),!i.job.ready.value&&i.lack&&a("p",{class:"note",children:i.lack}),a(N,{job:i.job}),o.value&&o.value===i.job.reply.value&&a(Ve,{error:l("export-no-png")})]},i.caption)),e&&a("div",{class:"line",children:[a("span",{children:l("export-view")}),a(w,{icon:"download",label:l("export-as",{what:l("export-view"),kind:"PNG"}),onClick:async()=>lo(`${t[0].name}-view.png`,await Ji(e.snapshot())),children:"PNG"})]}),n]})}var or=t=>`${t.ctrlKey||t.metaKey?"Ctrl+":""}${t.shiftKey?"Shift+":""}${t.code}`;function Et(t){sn(()=>{let e=n=>{!(n.target instanceof Element&&n.target.matches("input[type=text], textarea, select"))&&!n.defaultPrevented&&!n.altKey&&t(n)&&n.preventDefault()};return addEventListener("keydown",e),()=>removeEventListener("keydown",e)},[t])}function Am(t,e){if(e==="KeyP")t.toggle();else if(e==="Comma")t.back();else if(e==="Period")t.forward();else return!1;return!0}function Fm({player:t,noun:e}){let[n,o]=[t.step.value,t.length.value];return a(T,{children:[a("input",{type:"range","aria-label":e,min:0,max:o,value:n,disabled:o===0,onInput:r=>t.seek(r.currentTarget.valueAsNumber)}),a("output",{"aria-label":l("place"),"aria-live":"off",style:{"--digits":String(o).length},children:[n," / ",o]})]})}function co({player:t,noun:e,speeds:n}){Et(s=>Am(t,or(s)));let[o,r]=[t.step.value===0,t.step.value===t.length.value],i=t.playing.value;return a("div",{class:"transport",role:"group","aria-label":l("playback"),children:[a("div",{class:"buttons",children:[a(w,{icon:"first",label:l("to-start"),disabled:o,onClick:()=>t.seek(0)}),a(w,{icon:"back",label:l("step-back"),disabled:o,onClick:()=>t.back()}),a(w,{primary:!0,icon:i?"pause":"play",label:l(i?"pause":"play"),disabled:t.length.value===0,onClick:()=>t.toggle()}),a(w,{icon:"forward",label:l("step-forward"),disabled:r,onClick:()=>t.forward()}),a(w,{icon:"last",label:l("to-end"),disabled:r,onClick:()=>t.seek(1/0)})]}),a(Fm,{player:t,noun:e}),a("select",{"aria-label":l("speed"),value:t.speed.value,onChange:s=>t.speed.value=Number(s.currentTarget.value),children:[...new Set([...n,t.speed.value])].sort((s,u)=>s-u).map(s=>a("option",{value:s,children:l("per-second",{speed:Ae(s)})},s))})]})}function ln(t){let e;return()=>{if(!e){e={};try{e.surface=pe(t)}catch(n){console.warn(n)}}return e.surface}}function po({surface:t,label:e}){Et(o=>t?.hear(o)??!1),pt(()=>t?.canvas.setAttribute("aria-label",e),[t,e]);let n=ye(null);return pt(()=>{if(t)return n.current?.replaceChildren(t.canvas),Au(()=>t.draw())},[t]),a("div",{class:"view",ref:n,children:!t&&a("p",{class:"note",children:l("no-webgl")})})}var fo=S(!1);function ft({label:t,stage:e,tools:n,tall:o,children:r}){let i=n&&a("div",{class:"toolbar",children:n});return a(T,{children:[a("section",{class:`stage${o?" tall":fo.value?" folded":""}`,"aria-label":t,children:[!he.value&&i,e]}),a("aside",{class:"panel","aria-label":l("controls"),children:[he.value&&i,r]})]})}function ua(t,e,n=o=>String(o)){return{signal:S(t),initial:t,read:e,write:n}}var I=(t="",e=/(?:)/)=>ua(t,n=>e.test(n)?n:void 0),se=(t=!1)=>ua(t,e=>e==="1"?!0:e==="0"?!1:void 0,e=>e?"1":"0"),Iu=t=>(e,n,o)=>ua(e,r=>t.test(r)&&+r>=n&&+r<=o?+r:void 0),W=Iu(/^\d+$/),qu=Iu(/^\d+(\.\d+)?$/),Me=(t,...e)=>ua(t,n=>[t,...e].find(o=>o===n)),ge=t=>({...t,passing:!0}),A=t=>({...t,unlinked:!0}),un=t=>Object.fromEntries(Object.entries(t).map(([e,{signal:n}])=>[e,n]));function mo(t,e){let n=Object.entries(t).filter(([o,{initial:r}])=>e[o]!==r).map(([o,r])=>[o,r.write(e[o])]);return new URLSearchParams(n).toString().replaceAll("%2C",",").replaceAll("%2F","/")}function Yi(t,e){let n=new URLSearchParams(e),o=[...n.keys()].filter(i=>!Object.hasOwn(t,i)),r=Object.entries(t).map(([i,s])=>{let u=n.get(i),c=u===null?s.initial:s.read(u);return c===void 0&&o.push(i),[i,c??s.initial]});return{state:Object.fromEntries(r),unread:o}}var Lm=2e3,Dm=4e5,rr=S(0),Ke=S(0),ca;function at(t,e){let n=ca;ca=t;try{return e()}finally{ca=n}}var Rt=class{constructor(e,n){this.settings=e;this.restore=n;this.linked=Object.fromEntries(Object.entries(e).filter(([,o])=>!o.unlinked)),this.present=this.state.peek(),F(()=>{this.state.value!==this.present&&(this.action.next??=ca,queueMicrotask(()=>this.record()))})}settings;restore;state=h(()=>Object.fromEntries(Object.entries(this.settings).map(([e,n])=>[e,n.signal.value])));canUndo=h(()=>this.past.value.length>0);canRedo=h(()=>this.future.value.length>0);shown=S(!1);past=S([]);future=S([]);present;linked;action={};queries=new WeakMap;get query(){return mo(this.linked,this.state.value)}undo(){this.travel(this.past,this.future)}redo(){this.travel(this.future,this.past)}open(e){this.record();let{state:n,unread:o}=Yi(this.linked,e);if(o.length===0&&mo(this.linked,n)===this.query)return[];let r=this.present,i=!this.canUndo.value&&mo(this.settings,r)==="",s=this.take(n);return!i&&this.differ(r,this.present)&&this.push(r),[...o,...s]}store(){this.record();let e=Dm,n=r=>{let i=[];for(let s of r.toReversed()){let u=this.queries.get(s)??mo(this.settings,s);if(this.queries.set(s,u),(e-=u.length+3)<0)break;i.push(u)}return i.reverse()},o=mo(this.settings,this.present);return{past:n(this.past.peek()),present:o,future:n(this.future.peek())}}load(e){let n=o=>Yi(this.settings,o).state;this.take(n(e?.present??"")),this.past.value=e?.past.map(n)??[],this.future.value=e?.future.map(n)??[]}differ(e,n){return Object.entries(this.settings).some(([o,r])=>!r.passing&&e[o]!==n[o])}push(e){_(()=>{this.past.value=[...this.past.value.slice(1-Lm),e],this.future.value=[]})}record(){let[e,{last:n,next:o}]=[this.present,this.action];this.present=this.state.peek();let r=this.differ(e,this.present);if(this.action={last:r?o:n},!r)return;let i=this.past.value.at(-1);o===void 0||o!==n?this.push(e):i&&!this.differ(i,this.present)&&(this.past.value=this.past.value.slice(0,-1),this.action={}),rr.value++}travel(e,n){this.record();let o=e.value.at(-1);o&&_(()=>{e.value=e.value.slice(0,-1),n.value=[...n.value,this.present],this.take(o)})}take(e){return _(()=>{for(let[o,r]of Object.entries(this.settings))r.signal.value=e[o]??r.initial;let n=this.restore();return this.present=this.state.peek(),this.action={},Ke.value++,n})}},Tt=class{constructor(e){this.history=e}history;text=h(()=>{let e=this.said.value;return e&&e.of===this.history.state.value?e.sentence():void 0});said=S();say(e){this.said.value={of:this.history.state.peek(),sentence:e}}};var Im=6,cn=class{constructor(e,n){this.step=e;this.speed=n}step;speed;length=S(0);position=S(0);playing=S(!1);done=h(()=>Math.floor(this.position.value));advance;load(e,n=0){_(()=>{this.length.value=e,this.seek(n)})}extend(e,n=0){_(()=>{this.load(e,e-1),this.position.value+=n,this.forward()})}seek(e){this.advance=void 0,_(()=>{this.playing.value=!1,this.position.value=this.step.value=Math.max(0,Math.min(e,this.length.value))})}forward(){this.glide(this.step.value+1)}back(){this.glide(this.step.value-1)}pause(){this.glide(this.step.value)}play(){let e=this.length.value;if(e===0)return;this.step.value>=e&&this.seek(0),this.playing.value=!0;let n=this.position.value;this.animate(o=>(n=Math.min(e,n+o*this.speed.value),this.position.value=Hi.value?Math.floor(n):n,this.step.value=Math.ceil(this.position.value),this.playing.value=n<e,n<e))}toggle(){this.playing.value?this.pause():this.play()}glide(e){let n=Math.max(0,Math.min(e,this.length.value));if(Hi.value){this.seek(n);return}this.playing.value=!1,this.step.value=n,this.animate(o=>{let r=n-this.position.value,i=o*Im*Math.max(1,Math.abs(r)),s=Math.abs(r)<=i;return this.position.value=s?n:this.position.value+Math.sign(r)*i,!s})}animate(e){this.advance=e;let n=performance.now(),o=()=>{if(this.advance!==e)return;let r=performance.now(),i=Math.min(.5,(r-n)/1e3);n=r,_(()=>e(i))&&requestAnimationFrame(o)};requestAnimationFrame(o)}},ho=t=>t*t*(3-2*t);var P=["U","R","F","D","L","B"],Le=P.map(t=>t.repeat(9)).join(""),mt="_",Bu=/^(?:[URFDLB_]{4}[URFDLB][URFDLB_]{4}){6}$/,En=(t,e)=>v(t,9*P.indexOf(e)+4),pa=t=>t===P.map(e=>En(t,e).repeat(9)).join("")&&new Set(t).size===6,Zi={U:[[0,1,0],[1,0,0],[0,0,1]],R:[[1,0,0],[0,0,-1],[0,-1,0]],F:[[0,0,1],[1,0,0],[0,-1,0]],D:[[0,-1,0],[1,0,0],[0,0,-1]],L:[[-1,0,0],[0,0,1],[0,-1,0]],B:[[0,0,-1],[-1,0,0],[0,-1,0]]};function da(t){let[,e,n]=Zi[t],o=(r,i)=>P.filter(s=>Zi[s][0].every((u,c)=>u===i*v(r,c)));return[o(n,-1),o(e,1),o(n,1),o(e,-1)].flat()}var Je=P.flatMap(t=>O(9).map(e=>{let[n,o,r]=Zi[t],i=s=>n[s]+o[s]*(e%3-1)+r[s]*(Math.floor(e/3)-1);return{face:t,piece:[i(0),i(1),i(2)],normal:n,across:o,down:r}})),qm=new Map(Je.map(({piece:t,normal:e},n)=>[String([t,e]),n])),pn=Je.map(({piece:t})=>O(54).filter(e=>String(v(Je,e).piece)===String(t))),Nu=Object.fromEntries([[0,"R","L","M",1,"x"],[1,"U","D","E",1,"y"],[2,"F","B","S",-1,"z"]].flatMap(([t,e,n,o,r,i])=>[[e,{axis:t,layers:[1],quarters:-1}],[n,{axis:t,layers:[-1],quarters:1}],[o,{axis:t,layers:[0],quarters:r}],[`${e}w`,{axis:t,layers:[1,0],quarters:-1}],[`${n}w`,{axis:t,layers:[-1,0],quarters:1}],[i,{axis:t,layers:[1,0,-1],quarters:-1}]])),dn=1e3,ar="(?:[URFDLB]w?|[MESxyz])[2']?",Qi=new RegExp(`^(?:${ar}(?: ${ar}){0,${dn-1}})?$`),Ce=t=>t.split(" ").filter(Boolean),Uu=t=>t.toReversed().map(e=>e.endsWith("2")?e:e.endsWith("'")?e.slice(0,-1):`${e}'`);function go(t){let e=Nu[t.replace(/[2']$/,"")];if(!e)throw new Error(`no move is named ${t}`);return{...e,quarters:e.quarters*(t.endsWith("2")?2:t.endsWith("'")?-1:1)}}function ju(t,e,n){let[o="",r]=Object.entries(Nu).find(([,i])=>i?.axis===t&&String(i.layers)===String(e))??[];return o+(Math.abs(n)===2?"2":n===r?.quarters?"":"'")}function Xi(t,e,n){let[o,r,i]=t;return n===0?t:Xi(e===0?[o,-i,r]:e===1?[i,r,-o]:[-r,o,i],e,n-1)}function Wu(t,e){let{axis:n,layers:o,quarters:r}=go(e),i=(4-r)%4;return Je.map(({piece:s,normal:u},c)=>o.includes(s[n])?v(t,qm.get(String([Xi(s,n,i),Xi(u,n,i)]))??-1):v(t,c)).join("")}var Ye={U:{name:"white",fill:"#fbfbf7",ink:"#1b1d22"},R:{name:"red",fill:"#c4161c",ink:"#ffffff"},F:{name:"green",fill:"#12b08c",ink:"#10131a"},D:{name:"yellow",fill:"#ffe433",ink:"#1b1d22"},L:{name:"orange",fill:"#ff8f1f",ink:"#1b1d22"},B:{name:"blue",fill:"#1a4fd8",ink:"#ffffff"}},Bm={name:"blank",fill:"#6b7180",ink:"#ffffff"},Rn=(t,e)=>t[e]===mt?Bm:Ye[v(t,e)],Nm={U:"В",R:"П",F:"Ф",D:"Н",L:"Л",B:"Т"},Um={M:"Сл",E:"Сн",S:"Сф",x:"Оп",y:"Ов",z:"Оф"};function oe(t,e){return e==="latin"?t:t.replace(/([URFDLBMESxyz])(w?)/g,(n,o,r)=>{let i=Nm[o]??Um[o]??o;return r?`Д${i.toLowerCase()}`:i})}var bo=t=>Array.from(t,(e,n)=>(n>0&&n%9===0?" ":"")+v(Rn(t,n).name,0)).join("");function Hu(t,e=""){let n=Array.from(e.toLowerCase(),r=>P.find(i=>Ye[i].name.startsWith(r)));if(new Set(n.filter(Boolean)).size<6)return t;let o=P.map((r,i)=>v(t,9*i+4));return Array.from(t,r=>n[o.indexOf(r)]).join("")}var vo=t=>Array.from(t).sort().join(""),jm=new Map(["UFR UBR DBR DFR DFL UFL UBL DBL","FR UR BR DR DF FL UF UL UB BL DL DB"].flatMap(t=>t.split(" ").map((e,n)=>[vo(e),String(n+1)])));function Gu(t){let e=P.map((n,o)=>v(t,9*o+4));return n=>P[e.indexOf(v(t,n))]??""}function fa(t,e,n){let o=Gu(t);return pn.map((r,i)=>e==="none"||t[i]===mt?"":e==="letters"||r.length===1?oe(o(i),n):jm.get(vo(r.map(o)))??"?")}function Vu(t){let e=new Set(t.map(vo));return new Set(pn.filter(n=>e.has(vo(n.map(o=>v(Je,o).face)))).flat())}function Ku(t,e){let[n,o]=[new Set(e.map(vo)),Gu(t)];return new Set(pn.filter(r=>r.length===1||n.has(vo(r.map(o)))).flat())}var Ju=["FR","UR","BR","DR","DF","FL","UF"],Yu=["UFR","UBR","DBR","DFR","DFL","UFL"],yo=[{name:"column",pieces:["DBL","DL","DB","BL","UBL","UL","UB"]},{name:"orient-edges",pieces:Ju},{name:"place-edges",pieces:Ju},{name:"place-corners",pieces:Yu},{name:"twist-corners",pieces:Yu}],Zu=`\\.(?:${ar}(?: ${ar}){0,29})?`,Xu=`[0-4]\\.\\d{1,2}\\.[A-Z0-9 ]{0,40}(?:${Zu}${Zu})?`,Qu=new RegExp(`^(?:${Xu}(?:,${Xu}){0,99})?$`);function ec(t){return t.flatMap(({steps:n},o)=>n.map(({moves:r,operation:i,pieces:s,setup:u="",variant:c=""})=>{let f=i===void 0?[s.join(" ")]:[i,u,c];return[o,Ce(r).length,...f].join(".")})).join(",")}function tc(t,e){return t.split(",").filter(Boolean).map(n=>{let[o,r,i="",s="",u=""]=n.split("."),c={stage:Number(o),first:e,length:Number(r)};if(e+=c.length,!/\d/.test(i))return{...c,pieces:i.split(" ").filter(Boolean)};let f=Ce(s),p={setup:f,operation:Ce(u),undoing:Uu(f)};return{...c,pieces:[],operation:i,parts:u?p:void 0}})}var nc=[1,2,3,5,10,20],es=30,ts=86400,ns=10,os=200,rs=["whole","cross","xcross","f2l","oll","coll","eo","eoline","eocross","2x2x2","2x2x3","first-block","cmll","dr","htr","painted"],oc={from:I(Le,Bu),moves:I("",Qi),solution:I("",Qi),steps:I("",Qu),proven:A(se()),partial:se(),doubtful:A(I()),face:ge(W(0,0,6)),step:ge(W(0,0,2*dn)),speed:ge(W(2,1,100)),method:Me("fast","optimal","kvant"),notation:Me("latin","russian"),labels:Me("none","numbers","letters"),typed:A(I()),length:A(W(0,0,es)),time:A(W(0,0,ts)),memory:A(I()),claim:A(I()),wanted:A(I()),allowed:A(I()),ignored:A(I()),metric:A(Me("htm","qtm","stm")),all:A(se()),seeks:A(Me("effect","solution")),goal:A(Me(...rs)),mask:A(I("k".repeat(20),/^[kof]{20}$/)),neutral:A(se()),auf:A(se()),extra:A(W(0,0,ns)),best:A(W(0,0,os)),sort:A(Me("length","fingers"))},m=un(oc),Gt=new Rt(oc,Hm),H=new cn(m.step,m.speed),wo=S("U"),Ee=h(()=>Ce(`${m.moves.value} ${m.solution.value}`)),Ue=h(()=>Ce(m.moves.value).length),zn=h(()=>tc(m.steps.value,Ue.value)),Wm=h(()=>{let t=[m.from.value];for(let e of Ee.value)t.push(Wu(v(t,t.length-1),e));return t}),Xe=t=>v(Wm.value,Math.min(t,Ee.value.length)),je=h(()=>Xe(H.done.value)),ma=h(()=>Ee.value[H.done.value]),Re=h(()=>m.from.value.split(mt).length-1),Tn=h(()=>m.step.value>0?[]:(m.doubtful.value.match(/\d+/g)??[]).map(t=>Number(t)-1)),ir=t=>m.from.value===Le?Ee.value.slice(0,t).join(" "):bo(Xe(t)),rc=h(()=>{if(m.typed.value!==""||Re.value>0)return m.typed.value;let t=ir(Ue.value);return m.from.value===Le?oe(t,m.notation.value):t});function Ze(t,e=[],n=e.length){_(()=>{m.from.value=t,m.moves.value=e.join(" "),m.solution.value=m.steps.value=m.typed.value=m.doubtful.value="",m.proven.value=m.partial.value=!1,m.face.value=0,H.load(e.length,n)})}function sr(t,e=0){if(m.face.value>0)return;let n=Ee.value.slice(0,m.step.value);_(()=>{m.solution.value!==""&&t===Ee.value[n.length]?H.seek(n.length):n.length>=dn?Ze(Xe(n.length),[t],0):Ze(m.from.value,[...n,t],n.length),H.position.value+=e,H.forward()})}function as(t){let[e,n]=[Xe(m.step.value),m.face.value];if(e[t]===wo.value&&!Tn.value.includes(t))return;let o=Tn.value.filter(r=>r!==t).map(r=>r+1);_(()=>{Ze(e.slice(0,t)+wo.value+e.slice(t+1)),m.doubtful.value=o.join(" "),m.face.value=n})}function lr(t){Ze(Le,Ce(t),0),H.play()}function ac(t){_(()=>{m.solution.value=t.join(" "),m.steps.value="",m.proven.value=!1,m.partial.value=!0,H.load(Ee.value.length,Ue.value)}),H.play()}function Hm(){H.load(Ee.value.length,m.step.value);let t=zn.value.at(-1);return!t||t.first+t.length===Ee.value.length?[]:(m.steps.value="",["steps"])}var xe=[["F","U"],["R","U"],["B","U"],["L","U"],["U","B"],["D","F"]],zt=h(()=>xe[m.face.value-1]),ha=t=>xe.findIndex(([e])=>e===t)+1;function ur(t){_(()=>{H.seek(m.step.value),m.face.value=ha(t)})}function ic(){let t=is();if(t){ur(t);return}_(()=>{Ze(P.map(e=>mt.repeat(4)+e+mt.repeat(4)).join("")),m.face.value=1})}var is=()=>xe.find(([t])=>Xe(m.step.value).slice(9*P.indexOf(t),9*P.indexOf(t)+9).includes(mt))?.[0];var ko=360,ht=S("waiting"),ss=S(!1),ga=S({}),ls=S([]),Pn=Object.assign(document.createElement("video"),{muted:!0,playsInline:!0}),Gm={NotAllowedError:"refused",SecurityError:"refused",NotFoundError:"missing",NotSupportedError:"missing",OverconstrainedError:"missing"};async function Vm(t,e){if(!("mediaDevices"in navigator))return"insecure";let n=await navigator.mediaDevices.getUserMedia({video:t===void 0?{facingMode:"environment"}:{deviceId:{exact:t}}}),o=()=>n.getTracks().forEach(p=>p.stop());e.aborted&&o(),e.throwIfAborted(),e.addEventListener("abort",o);let[r]=n.getVideoTracks();r?.addEventListener("ended",()=>ht.value="busy",{signal:e});let{facingMode:i,deviceId:s}=r?.getSettings()??{};ss.value=i!=="environment",Pn.srcObject=n,await Pn.play();let c=(await navigator.mediaDevices.enumerateDevices()).filter(({kind:p})=>p==="videoinput").map(p=>p.deviceId),f=c.indexOf(s??"");return ls.value=[...c.slice(f+1),...c.slice(0,Math.max(0,f))],"on"}function sc(t){let e=new AbortController;return ht.value="waiting",Vm(t,e.signal).catch(n=>(n instanceof Error?Gm[n.name]:void 0)??"busy").then(n=>e.signal.aborted||(ht.value=n)),()=>{e.abort(),Pn.srcObject=null,ht.value="waiting"}}function lc(){let{videoWidth:t,videoHeight:e}=Pn,[n,o]=[Math.min(t,e),ne(ko,ko)];return o.drawImage(Pn,(t-n)/2,(e-n)/2,n,n,0,0,ko,ko),o.getImageData(0,0,ko,ko)}var Pt=(...t)=>t.map(({value:e})=>e);var us=[{x:.16,y:.16},{x:.84,y:.16},{x:.84,y:.84},{x:.16,y:.84}],uc=(t,e,n)=>(e.x-t.x)*(n.y-t.y)-(e.y-t.y)*(n.x-t.x);function cc(t,e,{x:n,y:o}){let r=t.with(e,{x:tt(n,0,1),y:tt(o,0,1)});return O(4).every(s=>uc(v(r,s),v(r,(s+1)%4),v(r,(s+2)%4))>.002)?r:t}function va(t,e,n){let[o,r]=[e/3,n/3],i=[(1-o)*(1-r),o*(1-r),o*r,(1-o)*r].map((u,c)=>u*uc(v(t,(c+1)%4),v(t,(c+2)%4),v(t,(c+3)%4))),s=u=>t.reduce((c,f,p)=>c+v(i,p)*u(f),0);return{x:s(({x:u})=>u)/s(()=>1),y:s(({y:u})=>u)/s(()=>1)}}function cs(t){let e=n=>v(t.map(o=>o[n]).sort((o,r)=>o-r),t.length>>1);return[e(0),e(1),e(2)]}var cr=9;function pc({data:t,width:e},n){let o=i=>.25+.5*i/(cr-1),r=i=>Math.min(e-1,Math.floor(i*e));return O(9).map(i=>cs(O(cr*cr).map(s=>{let u=i%3+o(s%cr),{x:c,y:f}=va(n,u,Math.floor(i/3)+o(Math.floor(s/cr))),p=4*(r(f)*e+r(c));return[v(t,p),v(t,p+1),v(t,p+2)]})))}var Km={R:[[1,0,0],.7],F:[[0,1,.4],.7],D:[[1,.95,0],.9],L:[[1,.35,0],.95],B:[[0,.3,1],.7]},dc=(t,e)=>[t[0]/e[0],t[1]/e[1],t[2]/e[2]];function ps(t){let e=Math.max(...t,.001);return dc(t,[e,e,e])}var fc=(t,e)=>(t[0]-e[0])**2+(t[1]-e[1])**2+(t[2]-e[2])**2;function Jm(t,e){let[n,o]=[Math.min(...t),Math.max(...t)+.001],r=(o-n)/o;if(e==="U")return 3*r**2;let[i,s]=Km[e],u=ps([t[0]-n,t[1]-n,t[2]-n]);return fc(u,i)+.3*(o-s)**2}var mc=t=>t.length===0?[[]]:t.flatMap(e=>mc(t.filter(n=>n!==e)).map(n=>[e,...n])),hc=(t,e)=>t.reduce((n,o)=>e(o)<e(n)?o:n);function ba(t,e,n=t){let o=P.map(u=>cs(e.filter((c,f)=>n[f]===u))),r=u=>Math.max(1,...o.map(c=>c[u])),i=o.map(u=>dc(u,[r(0),r(1),r(2)])),s=hc(mc(P),u=>u.reduce((c,f,p)=>c+Jm(v(i,p),f),0));return Array.from(t,u=>v(s,P.indexOf(u))).join("")}var ds=t=>t.map((e,n)=>n%9===4?v(P,(n-4)/9):hc(P,o=>fc(ps(e),ps(v(t,9*P.indexOf(o)+4))))).join("");var Ot=900;async function gc(t){let[e,n]=[await Cn(t),ne(Ot,Ot)],o=Ot/Math.max(e.width,e.height),[r,i]=[o*e.width,o*e.height];return n.drawImage(e,(Ot-r)/2,(Ot-i)/2,r,i),n}function vc({canvas:t}){let e=ne(Ot,Ot);return e.setTransform(0,1,-1,0,Ot,0),e.drawImage(t,0,0),e}var bc=t=>t.getImageData(0,0,Ot,Ot);var yc=xe.map(()=>({})),le=S(0),it=S("camera"),gt=S(yc),fn=S(),Vt=h(()=>gt.value[le.value-1]??{}),xo=h(()=>it.value==="camera"?us:gt.value.slice(0,le.value).findLast(t=>t.corners)?.corners??us),On=h(()=>P.flatMap(t=>v(gt.value,ha(t)-1).colours??[])),_o=new R("cube/show",()=>On.value.length===54?{position:JSON.stringify(On.value),form:"rgb",brief:!0}:void 0),wc=()=>gt.value.findIndex(({colours:t})=>!t)+1;F(()=>{Pt(Ke),le.value=0});function kc(){_(()=>{H.seek(m.step.value),le.value=wc()||1})}function fs(){_(()=>{le.value=0,gt.value=yc,it.value="camera",fn.value=void 0})}function ms(t){_(()=>{it.value="camera",ga.value=t===void 0?{}:{id:t},fn.value=void 0})}function ya(t){gt.value=gt.value.with(le.value-1,{...Vt.value,...t})}function xc(){let{photo:t}=Vt.value;t&&ya({photo:vc(t)})}function hs(t,e=[]){let n=e.map(o=>ha(v(P,Math.floor((o-1)/9))));_(()=>{Ze(t),m.doubtful.value=e.join(" "),m.face.value=n.length>0?Math.min(...n):1,fs()})}var _c=()=>hs(ba(ds(On.value),On.value)),Sc=t=>hs(ba(t,On.value,ds(On.value)));async function $c(){let t=it.value==="photos"?Vt.value.photo:void 0;_(()=>{ya({colours:pc(t?bc(t):lc(),xo.value)}),le.value=wc()||le.value,fn.value=void 0});let e=await _o.run();e&&le.value>0&&hs(ba(e.facelets,On.value),e.doubtful)}async function Ym(t){let e=[];for(let r of t){let i=await gc(r).catch(()=>{});if(!i){fn.value={name:r.name};return}e.push({photo:i})}if(le.value===0)return;let n=t.length===xe.length?0:le.value-1,o=O(xe.length).map(r=>e[(r-n+xe.length)%xe.length]??v(gt.value,r));_(()=>{gt.value=o,le.value=n+1,it.value="photos"})}async function Mc(...t){fn.value=t.length>xe.length?{count:t.length}:void 0,!fn.value&&await jt(Ym(t.toSorted((e,n)=>e.name.localeCompare(n.name,"en",{numeric:!0}))))}var Te=({width:t},e)=>e%t,ze=({width:t},e)=>Math.floor(e/t);function st({width:t,height:e},n,o){return n>=0&&n<t&&o>=0&&o<e?o*t+n:void 0}var ot=(t,e,[n,o])=>st(t,Te(t,e)+n,ze(t,e)+o);function So(t){let e=String.fromCharCode(97+t%26);return t<26?e:So(Math.floor(t/26)-1)+e}var At=(t,e)=>`${So(Te(t,e))}${t.height-ze(t,e)}`,$o=/^([a-z]{1,3})([1-9]\d{0,3})$/;function ue(t,e){let[,n,o]=$o.exec(e)??[];if(n===void 0)return;let r=Array.from(n).reduce((i,s)=>i*26+s.charCodeAt(0)-96,0)-1;return st(t,r,t.height-Number(o))}var wa=(t,e,n)=>(e+t.height-n)%2===1,lt={ArrowRight:[1,0],ArrowUp:[0,-1],ArrowLeft:[-1,0],ArrowDown:[0,1]};function Mo(t,e,n){let o=r=>Array.from({length:t.width},(i,s)=>e(r*t.width+s));return Array.from({length:t.height},(r,i)=>`${o(i).join(n)}
`).join("")}var pr=(...t)=>t.map(e=>va(xo.value,...e)).map(({x:e,y:n})=>`${100*e},${100*n}`).join(" "),ka=[[0,0],[3,0],[3,3],[0,3]];function Zm({face:t}){let e=va(xo.value,1.5,1.5),n=[1,2].flatMap(o=>[pr([o,0],[o,3]),pr([0,o],[3,o])]);return a("svg",{viewBox:"0 0 100 100","aria-hidden":"true",children:[a("path",{class:"outside",d:`M0,0H100V100H0z M${pr(...ka)}z`}),["under","over"].map(o=>a("path",{class:o,d:n.map(r=>`M${r}`).join("")},o)),a("polygon",{class:"rim",points:pr(...ka)}),da(t).map((o,r)=>a("polyline",{points:pr(v(ka,r),v(ka,(r+1)%4)),stroke:Ye[o].fill},r)),a("circle",{cx:100*e.x,cy:100*e.y,r:"2.5",fill:Ye[t].fill})]})}var Cc=.01;function Xm({index:t}){let{x:e,y:n}=v(xo.value,t),o=(r,i)=>ya({corners:cc(xo.value,t,{x:r,y:i})});return a("button",{type:"button",class:"handle",style:{left:`${100*e}%`,top:`${100*n}%`},"aria-label":l("scan-corner",{number:t+1}),onPointerDown:({currentTarget:r,pointerId:i})=>r.setPointerCapture(i),onPointerMove:({currentTarget:r,pointerId:i,clientX:s,clientY:u})=>{let c=r.parentElement?.getBoundingClientRect();c&&r.hasPointerCapture(i)&&o((s-c.left)/c.width,(u-c.top)/c.height)},onKeyDown:r=>{let i=lt[r.key];i&&(r.preventDefault(),o(e+Cc*i[0],n+Cc*i[1]))}})}function Ec({face:t}){let e=it.value==="camera",n=e?Pn:Vt.value.photo?.canvas,o=ye(null),r=ga.value;sn(()=>o.current?.replaceChildren(...n?[n]:[]),[n]),sn(()=>e?sc(r.id):void 0,[e,r]);let i=e&&ht.value==="on"&&ss.value;return a("div",{class:"viewfinder",children:a("div",{class:i?"square mirror":"square",role:"group","aria-label":l("scan-view"),children:[a("div",{ref:o}),a(Zm,{face:t}),!e&&n&&O(4).map(s=>a(Xm,{index:s},s))]})})}function Qm(){let t=ht.value;return it.value==="camera"&&t!=="on"&&t!=="waiting"?{tone:"bad",text:l(`scan-lens-${t}`)}:_o.failure.value?.status==="invalid"?{tone:"bad",text:l("scan-no-cube")}:it.value==="photos"?{tone:"plain",text:l(Vt.value.photo?"scan-fit":"scan-no-photo")}:{tone:"plain",text:l(t==="on"?"scan-fill":"scan-lens-waiting")}}function eh({front:t,top:e}){let n=it.value==="camera",o=r=>l("cube-centre",{colour:Ye[r].name});return a(T,{children:[a("div",{class:"caption",children:[a("b",{class:"big",children:[le.value,a("small",{children:["/",xe.length]})]}),a("p",{role:"status","aria-label":l("cube-how-to-hold"),children:l(n?"scan-hold":"scan-hold-photo",{front:o(t),top:o(e)})})]}),a(Ec,{face:t}),a(ke,{name:l("scan-status"),remark:Qm()}),a("div",{class:"transport",children:[a(w,{icon:"back",label:l("cube-previous-face"),disabled:le.value===1,onClick:()=>le.value--}),a(w,{onClick:fs,children:l("scan-close")}),a(w,{primary:!0,disabled:n?ht.value!=="on":!Vt.value.photo,onClick:$c,children:l(n?"scan-take":"scan-use")})]})]})}function th(){let t=_o.failure.value?.pieces??[];return a("div",{class:"taken",children:xe.map(([e],n)=>{let{colours:o}=v(gt.value,n),r=i=>o?no(v(o,i)):i===4?Ye[e].fill:void 0;return a("button",{type:"button",class:t.includes(e)?"face suspect":"face","aria-label":l("scan-face",{face:e}),"aria-current":n+1===le.value||void 0,onClick:()=>le.value=n+1,children:O(9).map(i=>a("span",{style:{backgroundColor:r(i)}},i))},e)})})}function nh(){let[t,e,n]=[it.value==="camera",ls.value[0],fn.value];return a(T,{children:[a("div",{class:"buttons",children:[a(oo,{label:l("scan-photos"),accept:"image/*",multiple:!0,onFile:Mc}),!t&&Vt.value.photo&&a(w,{icon:"redo",onClick:xc,children:l("scan-rotate")}),(!t||!["on","waiting"].includes(ht.value))&&a(w,{icon:"camera",onClick:()=>ms(),children:l("scan-camera")}),t&&ht.value==="on"&&e!==void 0&&a(w,{icon:"camera",onClick:()=>ms(e),children:l("scan-other-camera")})]}),a(Ve,{error:n&&("name"in n?l("scan-bad-photo",n):l("scan-many-photos",n))})]})}function oh(){let t=_o.failure.value;if(t?.status!=="invalid")return a(N,{job:_o});let{reason:e,help:n,suggestion:o}=t;return a(T,{children:[a(Ve,{error:`${e} ${n??""}`}),a("div",{class:"buttons",children:[o!==void 0&&a(w,{onClick:()=>Sc(o),children:l("cube-mend")}),a(w,{icon:"paint",onClick:_c,children:l("scan-by-hand")})]})]})}function Rc(){let[t,e]=v(xe,Math.max(0,le.value-1));return a(ft,{label:l("cube-stage"),stage:a(eh,{front:t,top:e}),tall:!0,children:a(de,{title:l("scan-card"),children:[a(th,{}),a(oh,{}),a(nh,{}),a("p",{class:"note",children:l("scan-note")}),a("p",{class:"note",children:l("scan-private")})]})})}var Co=h(()=>zn.value.find(({first:t,length:e})=>H.done.value>=t&&H.done.value<t+e)),Tc=h(()=>{let t=Co.value;if(!t?.parts)return;let e=Ee.value.slice(t.first,t.first+t.length),n=H.done.value-t.first,o=(r,i)=>r.every((s,u)=>s===i[u]);return o(e.slice(0,n+1),t.parts.setup)?"setup":o(e.slice(n).reverse(),t.parts.undoing.toReversed())?"undoing":"operation"}),xa=h(()=>{let t=Co.value;if(!t)return;let e=t.stage===0?zn.value.filter(({first:n})=>n<=t.first).flatMap(n=>n.pieces):v(yo,t.stage).pieces;return Ku(je.value,e)});var rh=[["up","down"],["left","right"],["clockwise","anticlockwise"]];function _a(t){let{axis:e,quarters:n}=go(t),o=t.replace(/[2']$/,""),r=l("cube-layer",{family:o});return Math.abs(n)===2?l("cube-half-turn",{layer:r}):l("cube-quarter-turn",{layer:r,way:v(rh[e],n<0?0:1)})}function Sa(t,e,n){let o=r=>l("cube-centre",{colour:Ye[En(t,r)].name});return l("cube-hold",{front:o(e),top:o(n)})}function ah(){let[t,e]=[Co.value,Tc.value];if(!t||H.done.value===Ue.value)return Sa(je.value,"F","U");let n=`${t.stage+1}. ${l(`cube-stage-${v(yo,t.stage).name}`)}`;return e?`${n} · ${l(`cube-part-${e}`,{name:t.operation??""})}`:n}function ih(){return Re.value>0?l("cube-blanks",{count:Re.value}):pa(je.value)?l(H.length.value>0?"cube-is-solved":"cube-advice-begin"):l("cube-advice-solve")}function zc(){let t=ma.value;return a("div",{class:"caption",role:"status","aria-label":l("cube-next-move"),"aria-live":H.playing.value?"off":"polite",children:[t!==void 0&&a("b",{class:"big",children:oe(t,m.notation.value)}),t===void 0?a("p",{class:"note",children:ih()}):a("p",{children:[_a(t)," ",a("span",{class:"note",children:ah()})]})]})}var Pc={autocomplete:"off",autocapitalize:"off",spellcheck:!1};function gs({id:t,label:e,error:n,children:o}){return a("div",{class:"field",children:[a("label",{class:"label",for:t,children:e}),o({id:t,"aria-invalid":n!==void 0,"aria-describedby":`${t}-error`}),a(Ve,{error:n,id:`${t}-error`})]})}function Oc({label:t,value:e,options:n,onChange:o}){return a(gs,{id:kt(),label:t,children:r=>a("select",{...r,value:e,onChange:i=>o(i.currentTarget.value),children:n.map(([i,s])=>a("option",{value:i,children:s},i))})})}function vt({label:t,value:e,onChange:n,onEnter:o,error:r,placeholder:i,rows:s}){let u=ye({}),c={...Pc,value:e,placeholder:i,onFocus:()=>u.current={},onInput:({currentTarget:f})=>at(u.current,()=>n(f.value,u.current)),onKeyDown:f=>{!o||f.key!=="Enter"||f.shiftKey||f.isComposing||(f.preventDefault(),o())}};return a(gs,{id:kt(),label:t,error:r,children:f=>s===void 0?a("input",{...f,...c,type:"text"}):a("textarea",{...f,...c,rows:s})})}function An({label:t,value:e,accept:n,error:o,placeholder:r,numeric:i}){let s=kt(),u=et(),c=ye(n);c.current=n;let f=ye(async()=>{let b=u.peek();if(b)return b.entering??=Promise.resolve(c.current(b.text)).then(y=>{u.peek()===b&&p(y===void 0?void 0:{text:b.text,error:y})}),await b.entering,u.peek()?document.getElementById(s)??void 0:void 0}).current;function p(b){u.value=b,b?Ct.add(f):Ct.delete(f)}return sn(()=>()=>p(void 0),[e,Ke.value]),iu(()=>{Pt(rr,dt),u.peek()?.error!==void 0&&setTimeout(()=>{pe(f)})}),a(gs,{id:s,label:t,error:u.value?.error??o,children:b=>a("input",{...b,...Pc,type:"text",inputMode:i?"numeric":"text",value:u.value?.text??e,placeholder:r,onInput:y=>p({text:y.currentTarget.value}),onBlur:({relatedTarget:y})=>{y instanceof Element&&y.matches(".button:active")||f()},onKeyDown:y=>{let g=i?{ArrowUp:1,ArrowDown:-1}[y.key]:void 0;y.key==="Enter"?f():y.key==="Escape"&&p(void 0),g!==void 0&&(y.preventDefault(),n(String(Number(y.currentTarget.value)+g)),p(void 0))}})})}function Pe({label:t,value:e,least:n,most:o,onChange:r,error:i,zero:s}){function u(f){let p=f.normalize("NFKC").trim();if(s!==void 0&&["",s].includes(p.toLowerCase()))r(0);else if(/^\d+$/.test(p)&&+p>=n&&+p<=o)r(+p);else return l("whole-number",{least:n,most:o})}let c=e===0&&s!==void 0?"":String(e);return a(An,{label:t,value:c,accept:u,error:i,placeholder:s,numeric:!0})}var Ac=()=>Gt.shown.value,mn=new R("cube/show",()=>m.typed.value.trim()===""?void 0:{position:m.typed.value,brief:!0},{when:Ac}),vs=new R("cube/show",()=>Re.value>0?void 0:{position:bo(Xe(m.step.value)),form:"stickers",brief:!0},{when:Ac}),Fn=h(()=>({reply:void 0,failure:void 0,...vs.latest.value})),Fc=h(()=>{let{reply:t,failure:e}=Fn.value;return Vu((e??t)?.pieces??[])}),dr=new R("cube/scramble",()=>({}),{about:()=>[m.from.value,m.moves.value]});async function $a(t={}){let e=m.typed.value;if(!mn.ready.value)return!0;let n=await mn.answer();if(!n)return!1;let o=Ce(n.moves??""),r=n.moves!==void 0&&o.length<=dn,[i,s]=r?[Le,o]:[Hu(n.facelets,n.colours),[]];return i===m.from.value&&s.join(" ")===m.moves.value||at(t,()=>_(()=>{Ze(i,s),m.typed.value=e})),!0}function Ma(t,e={}){at(e,()=>_(()=>{t.trim()===""&&Ze(Le),m.typed.value=t})),$a(e)}async function Lc(){let t=await dr.run();t?.scramble!==void 0&&Ze(Le,Ce(t.scramble))}async function Ca(){return dr.busy.value&&await dr.answer(),$a()}function Ea({name:t,word:e,note:n,onPlay:o,button:r,current:i}){return a("li",{children:a("button",{type:"button",class:"word",title:l("cube-play-word"),"aria-current":i||void 0,ref:r,onClick:o,children:[a("b",{children:t}),a("span",{children:[a("code",{children:oe(e,m.notation.value)}),n&&a("code",{class:"note",children:n})]}),a(Fe,{name:"play"})]})})}var bs=S(!1),Ra=S(),ys=()=>/[APT]\d/.test(m.claim.value),Eo=new R("cube/method",()=>({}),{when:()=>Gt.shown.value&&(bs.value||ys())});function Dc(t){bs.value=!0,Ra.value={name:t}}function Ic(){let t=ye(null),e=Eo.reply.value;return pt(()=>{let n=setTimeout(()=>{t.current?.scrollIntoView({block:"center"}),t.current?.focus({preventScroll:!0})});return()=>clearTimeout(n)},[Ra.value,e]),a(te,{title:l("cube-table"),open:bs,children:[a(N,{job:Eo,retry:!0}),e?.reason!==void 0&&a(w,{onClick:()=>Eo.run(),children:l("try-again")}),e?.bound!==void 0&&a("p",{class:"note",children:l("cube-table-note",{turns:e.bound})}),a("ul",{class:"words","aria-label":l("cube-operations"),children:e?.operations.map(({name:n,moves:o,cycles:r})=>a(Ea,{name:n,word:o,note:r,current:n===Ra.value?.name,button:n===Ra.value?.name?t:void 0,onPlay:()=>lr(o)},n))})]})}var Ta=new R("cube/check",()=>{let t=ys()?Eo.reply.value?.operations:[];if(m.claim.value.trim()===""||!t)return;let e=Object.fromEntries(t.map(({name:n,moves:o})=>[n,o]));return{claim:m.claim.value,names:e}},{when:()=>Gt.shown.value});function sh(){let t=Ta.reply.value;if(!t)return;if(t.reason!==void 0)return{tone:"bad",text:t.reason};let e=t.cycles||l("cube-no-effect");return{tone:"good",text:l("cube-claim-right",{effect:e})}}function qc(){let t=Ta.reply.value?.moves;return a(te,{title:l("cube-check"),children:[a(vt,{label:l("cube-claim"),placeholder:"R F R' F' ~ (1- 6)(3+ 4)[1 7 4]",error:Ta.errorIn("claim"),...z(m.claim)}),a(N,{job:ys()&&!Eo.reply.value?Eo:Ta,besides:["claim"],retry:!0}),a(ke,{name:l("cube-check-status"),remark:sh()}),t&&Ce(t).length<=dn?a(w,{icon:"play",onClick:()=>lr(t),children:l("cube-play-word")}):a("p",{class:"note",children:l("cube-claim-note")})]})}function za({first:t,length:e}){let n=H.done.value;return a("div",{class:"moves",children:Ee.value.slice(t,t+e).map((o,r)=>a("button",{type:"button",tabIndex:-1,class:t+r<n?"done":void 0,"aria-current":t+r===n?"step":void 0,onClick:()=>H.seek(t+r+1),children:oe(o,m.notation.value)},t+r))})}function lh({step:t,name:e,parts:n}){let o=["setup","operation","undoing"].filter(u=>n[u].length>0),r=Ee.value.slice(t.first,t.first+t.length),i=o.flatMap(u=>n[u]).join()!==r.join(),s=t.first;return a("dl",{class:"parts",children:[o.map(u=>a("div",{children:[a("dt",{class:"note",children:l(`cube-part-${u}`,{name:e})}),a("dd",{children:i?oe(n[u].join(" "),m.notation.value):a(za,{first:(s+=n[u].length)-n[u].length,length:n[u].length})})]},u)),i&&a("div",{children:[a("dt",{class:"note",children:l("cube-joined")}),a("dd",{children:a(za,{...t})})]})]})}function uh({step:t}){let{operation:e,parts:n,pieces:o}=t,r=o.map(i=>oe(i,m.notation.value)).join(", ");return a("div",{class:"step",children:[r&&a("p",{class:"note",children:l("cube-step-pieces",{pieces:r})}),e!==void 0&&n?a(lh,{step:t,name:e,parts:n}):a(za,{...t}),e!==void 0&&a("div",{class:"line",children:[a("span",{class:"note",children:l("cube-variant")}),a(w,{onClick:()=>Dc(e),children:l("cube-in-table",{name:e})})]})]})}function ch(){return yo.map(({name:t},e)=>{let n=zn.value.filter(r=>r.stage===e),o=n.reduce((r,{length:i})=>r+i,0);return a("section",{class:Co.value?.stage===e?"current":void 0,children:[a("h3",{children:[e+1,". ",l(`cube-stage-${t}`),a("span",{class:"note",children:l("cube-stage-turns",{turns:o})})]}),a("p",{children:l(`cube-goal-${t}`)}),n.map(r=>a(uh,{step:r},r.first))]},t)})}function Bc(){return m.solution.value===""?null:a("div",{class:"solution",role:"group","aria-label":l("cube-solution-moves"),children:zn.value.length>0?a(ch,{}):a(za,{first:Ue.value,length:1/0})})}var Ro=new R("cube/solve",()=>{if(Re.value>0)return;let t=m.method.value;return{position:ir(Ue.value),form:m.from.value===Le?"moves":"stickers",method:t,...t!=="kvant"&&{max_length:m.length.value||void 0,time:m.time.value||void 0,memory:m.memory.value.trim()||void 0}}});async function Pa(){if(!await Ca())return!1;m.face.value=0;let t=await Ro.run();if(t?.solution===void 0)return!0;let e=t.stages?.flatMap(n=>n.steps.map(o=>o.moves))??[t.solution];return _(()=>{m.solution.value=Ce(e.join(" ")).join(" "),m.steps.value=ec(t.stages??[]),m.proven.value=t.optimal===!0,m.partial.value=!1,H.load(Ee.value.length,Ue.value)}),!0}var Nc=h(()=>{let[t,e]=[Ro.reply.value,Ee.value.length-Ue.value];if(!Ro.busy.value){if(t?.reason!==void 0){let n=t.length===void 0?"":` ${l("cube-best-so-far",{turns:t.length})}`;return{tone:"bad",text:t.reason+n}}return e===0?t?.length===0?{tone:"good",text:l("cube-solved-already")}:void 0:pa(Xe(1/0))?{tone:"good",text:l(m.proven.value?"cube-shortest":"cube-solution",{turns:e})}:m.partial.value?{tone:"plain",text:l("cube-partial-solution")}:{tone:"bad",text:l("cube-false-solution")}}});function ws(){let{reply:t,failure:e}=Fn.value,n=e?.status==="invalid"?e:void 0,o=n?.reason??t?.flaw?.reason,{suggestion:r,help:i}=n??t??{};return a(T,{children:[a(ke,{name:l("cube-faults"),remark:o===void 0?void 0:{tone:"bad",text:o}}),r!==void 0&&a("div",{class:"line",children:[a("span",{class:"note",children:i}),a(w,{onClick:()=>Ma(r),children:l("cube-mend")})]}),!n&&a(N,{job:vs,retry:!0})]})}function ks(){let{reply:t}=Fn.value;return a("p",{class:"effect",children:[t&&a("span",{class:"label",children:l("cube-effect")}),a("output",{"aria-label":l("cube-effect"),"aria-live":"off",children:t&&(t.cycles||l("cube-effect-solved"))}),t?.cycles&&a("span",{class:"note",children:l("cube-order",{order:t.order})})]})}function Uc(){let[t,e]=[mn.failure.value?.suggestion,mn.reply.value?.note];return a(de,{title:l("cube-position"),children:[a("div",{class:"buttons",children:[a(w,{icon:"paint",onClick:ic,children:l("cube-enter")}),a(w,{icon:"camera",label:l("scan"),onClick:kc,children:he.value?void 0:l("scan")}),a(w,{icon:he.value?void 0:"shuffle",onClick:Lc,children:l("cube-scramble")}),a(w,{onClick:()=>Ze(Le),children:l("cube-reset")})]}),a(N,{job:dr}),a(vt,{label:l("cube-position-field"),placeholder:"R U R' U'   П В П⁻¹   (1 6 7)",rows:2,value:rc.value,onChange:Ma,error:mn.failure.value}),t!==void 0&&a(w,{onClick:()=>Ma(t),children:l("cube-mend-text")}),mn.failure.value?.status==="error"&&a(w,{onClick:()=>$a(),children:l("try-again")}),a(ke,{name:l("cube-reading"),remark:e===void 0?void 0:{tone:"plain",text:e}}),m.face.value===0&&a(ws,{})]})}async function ph(){if(await Pa())return;let t=document.querySelector("textarea");t&&mn.failure.value&&sa(t)}function jc(){let t=["fast","optimal","kvant"];return a(de,{title:l("cube-solve-card"),children:[a("div",{class:"line",children:[a(Y,{label:l("cube-method"),unlabelled:!0,options:t.map(e=>[e,l(`cube-method-${e}`)]),...z(m.method)}),a(w,{primary:!0,submit:!0,disabled:Re.value>0&&m.typed.value==="",onClick:ph,children:l("cube-solve")})]}),m.solution.value===""&&a("p",{class:"note",children:l(`cube-about-${m.method.value}`)}),a(N,{job:Ro}),a(ke,{name:l("cube-solver"),remark:Nc.value}),a(Bc,{})]})}function Wc(){return a(te,{title:l("cube-limits"),children:[a("div",{class:"row",children:[a(Pe,{label:l("cube-most-turns"),zero:l("cube-usual"),least:1,most:es,...z(m.length)}),a(Pe,{label:l("cube-seconds"),zero:l("cube-no-limit"),least:1,most:ts,...z(m.time)}),a(vt,{label:l("cube-memory"),placeholder:"256M",error:Ro.errorIn("memory"),...z(m.memory)})]}),a("p",{class:"note",children:l("cube-limits-note")})]})}function Hc(){let t=e=>oe(e,m.notation.value);return a(te,{title:l("cube-notation"),children:[a("p",{children:l("cube-notation-note",{plain:t("R"),back:t("R'"),half:t("R2")})}),a("dl",{class:"keys glossary",children:[...P,"R'","R2"].map(e=>a("div",{children:[a("dt",{children:a("b",{children:t(e)})}),a("dd",{children:_a(e)})]},e))}),a("p",{children:l("cube-cycles-note",{corner:t("UFR")})})]})}var Gc={U:[1,0],R:[2,1],F:[1,1],D:[1,2],L:[0,1],B:[3,1]},Vc=P.flatMap(t=>O(9).map(e=>[3*Gc[t][0]+e%3,3*Gc[t][1]+Math.floor(e/3)]));function xs(){let t=kt();return a("fieldset",{class:"palette",onPointerUp:Gi,children:[a("legend",{class:"unseen",children:l("cube-palette")}),P.map(e=>{let{name:n,fill:o,ink:r}=Ye[e],i=l("cube-colour",{colour:n});return a("label",{style:{background:o,color:r},title:l("cube-colour-key",{colour:i,key:e}),children:[a("input",{type:"radio",name:t,"aria-label":i,checked:wo.value===e,onChange:()=>wo.value=e}),a("span",{"aria-hidden":"true",children:je.value.split(e).length-1})]},e)})]})}function Kc(t){let e=fa(je.value,m.labels.value,m.notation.value);return O(9).map(n=>{let o=9*P.indexOf(t)+n,{name:r,fill:i,ink:s}=Rn(je.value,o),u=Fc.value.has(o),c=n===4&&m.labels.value==="none",f=`${t}${n+1} ${l("cube-colour",{colour:r})}`;if(Tn.value.includes(o)){let p={backgroundColor:i,color:s};return{index:o,label:l("scan-doubtful",{sticker:f}),text:"?",style:p,class:"doubtful"}}return{index:o,label:u?l("cube-faulty",{sticker:f}):f,text:u?"✕":c?oe(t,m.notation.value):e[o],style:{backgroundColor:i,color:s},class:u?"faulty":xa.value?.has(o)===!1?"dim":void 0}})}function dh(t,e){if(t.ctrlKey||t.metaKey||t.altKey)return;let n=lt[t.key],o=P.find(i=>t.code===`Key${i}`),r=i=>document.getElementById(`sticker-${i}`)?.focus();if(n){let[i,s]=v(Vc,e);r(Vc.findIndex(([u,c])=>u===i+n[0]&&c===s+n[1]))}else if(o)wo.value=o,as(e),zt.value&&r(e+(e%9===3?2:1));else return;t.preventDefault()}function _s({faces:t}){let e=et(0),n=t.includes(v(P,Math.floor(e.value/9)))?e.value:9*P.indexOf(t[0]);return t.map(o=>a("div",{class:`face face-${o}`,children:Kc(o).map(({index:r,label:i,text:s,...u})=>Gr("button",{...u,key:r%9,id:`sticker-${r}`,type:"button",tabIndex:r===n?0:-1,"aria-label":i,onFocus:()=>e.value=r,onClick:()=>as(r),onKeyDown:c=>dh(c,r)},s))},t.length>1&&o))}function Ss(){return a("div",{class:"net",role:"group","aria-label":l("cube-net"),children:P.map(t=>a("button",{type:"button",class:`face face-${t}`,"aria-label":l("cube-paint-face",{face:t}),"aria-current":t===zt.value?.[0]||void 0,onClick:()=>ur(t),children:Kc(t).map(({index:e,text:n,style:o,class:r})=>a("span",{style:o,class:r,children:n},e))},t))})}function $s(){let t=!he.value&&!Mt.value;return a("div",{class:"unfolded",children:[t?a("div",{class:"net",role:"group","aria-label":l("cube-net"),children:a(_s,{faces:P})}):a(Ss,{}),t&&a(xs,{}),a("p",{class:"note",children:l(t?"cube-paint-net":"cube-paint-map")})]})}function fh({face:t}){let e=da(t).map(n=>Ye[En(je.value,n)].fill).join(" ");return a("div",{class:"framed",role:"group","aria-label":l("cube-paint-face",{face:t}),style:{borderColor:e},children:a(_s,{faces:[t]})})}function mh({place:t}){let{reply:e}=Fn.value,n=t<xe.length?v(xe,t)[0]:is();return e?.solvable&&e.cycles!==""?a(w,{primary:!0,submit:!0,onClick:Pa,children:l("cube-solve")}):a(w,{primary:!0,onClick:()=>ur(n??"F"),children:l("cube-next-face")})}function Jc({front:t,top:e,children:n}){let o=m.face.value,{reply:r,failure:i}=Fn.value,s=Re.value>0?{tone:"plain",text:l("cube-blanks",{count:Re.value})}:r?.solvable&&Tn.value.length>0?{tone:"plain",text:l("scan-check",{count:Tn.value.length})}:r?.solvable?{tone:"good",text:l("cube-complete")}:(r??i)&&{tone:"bad",text:l("cube-check-marks")};return a(T,{children:[a("div",{class:"caption",children:[a("b",{class:"big",children:[o,a("small",{children:["/",xe.length]})]}),a("p",{role:"status","aria-label":l("cube-how-to-hold"),children:Sa(je.value,t,e)})]}),a("div",{class:"entry",children:[n,a(fh,{face:t}),a(xs,{})]}),a(ke,{name:l("cube-entry"),remark:s}),a("div",{class:"transport",children:[a(w,{icon:"back",label:l("cube-previous-face"),disabled:o===1,onClick:()=>m.face.value--}),a(w,{onClick:()=>m.face.value=0,children:l("cube-close-entry")}),a(mh,{place:o})]})]})}var hh={k:"kept",o:"oriented",f:"free"},fr=pn.filter((t,e)=>t.length>1&&t[0]===e).map(t=>{let e=n=>"UDFBRL".indexOf(v(Je,n).face);return t.toSorted((n,o)=>e(n)-e(o))}),Ms=t=>fr.findIndex(e=>e.includes(t)),Cs=t=>v(fr,t).map(e=>v(Je,e).face).join(""),Yc=t=>Je.map(({face:e},n)=>{let o=Ms(n);return o<0||t[o]==="k"||t[o]==="o"&&v(fr,o)[0]===n?e:"?"}).join(""),Zc=t=>fr.map(e=>{let n=e.filter(o=>t[o]!=="?").length;return n===e.length?"k":n>0?"o":"f"}).join(""),Es=(t,e)=>hh[v(t,e)],Xc=(t,e)=>t.slice(0,e)+{kept:"f",free:"o",oriented:"k"}[Es(t,e)]+t.slice(e+1);function Qc(t){let e=n=>fr.flatMap((o,r)=>t[r]===n?Cs(r):[]);return{keep:e("k").join(" ")||"none",orient:e("o").join(" ")||void 0}}var Oa=h(()=>["whole","painted"].includes(m.goal.value)?void 0:m.goal.value),tp=new R("page/goal",()=>Oa.value&&{goal:Oa.value},{when:()=>Gt.shown.value}),np=h(()=>{if(m.goal.value==="painted")return Yc(m.mask.value);let t=Oa.value&&tp.latest.value;return t&&"reply"in t?t.reply.pattern:Le}),op=h(()=>m.goal.value==="painted"?m.mask.value:Zc(np.value)),rp=()=>m.goal.value==="painted"?Qc(m.mask.value):{goal:Oa.value};function gh(t){let e=Xc(op.value,t);_(()=>{m.mask.value=e,m.goal.value="painted"})}var vh=h(()=>{let t=m.seeks.value==="solution"?Xe(Ue.value):Le;return Array.from(np.value,e=>e==="?"?mt:En(t,e)).join("")});function ep({face:t,tappable:e}){return a("div",{class:`face face-${t}`,children:O(9).map(n=>{let o=9*P.indexOf(t)+n,[r,{fill:i,ink:s}]=[Ms(o),Rn(vh.value,o)],u={backgroundColor:i,color:s};return r<0||!e?a("span",{style:u,children:r<0&&oe(t,m.notation.value)},n):a("button",{type:"button",style:u,"aria-label":l("cube-mask-piece",{face:t,piece:Cs(r),need:Es(op.value,r)}),onClick:()=>gh(r)},n)})})}function ap(){let t=et("U"),e=!he.value&&!Mt.value;return a(T,{children:[a(Oc,{label:l("cube-goal"),options:rs.map(n=>[n,l(`cube-goal-${n}`)]),...z(m.goal)}),a(N,{job:tp,retry:!0}),a("div",{class:"mask",role:"group","aria-label":l("cube-mask"),children:[a("div",{class:"net",children:P.map(n=>a(ep,{face:n,tappable:e},n))}),!e&&a(ep,{face:t.value,tappable:!0})]}),!e&&a(Y,{label:l("cube-mask-face"),unlabelled:!0,options:P.map(n=>[n,oe(n,m.notation.value)]),...z(t)}),a("p",{class:"note",children:l("cube-mask-note")})]})}var Rs=200,Kt=h(()=>m.seeks.value==="solution"),ip=()=>Re.value>0?void 0:ir(Ue.value),sp=()=>m.wanted.value.trim()||ip(),bh=()=>m.all.value||m.extra.value>0||m.best.value>0,lp=t=>t===void 0?void 0:{position:t,...rp(),moves:m.allowed.value.trim()||void 0,ignore:m.ignored.value.trim()||void 0,metric:m.metric.value,auf:m.auf.value,all:m.all.value,extra:m.extra.value||void 0,best:m.best.value||void 0,sort:m.sort.value==="fingers"?m.sort.value:void 0,memory:m.memory.value.trim()||void 0},up=new R("cube/find",()=>Kt.value?void 0:lp(sp())),cp=new R("cube/solve",()=>{let t=Kt.value?lp(ip()):void 0;return t&&{...t,method:"optimal",neutral:m.neutral.value}}),Ln=h(()=>Kt.value?cp:up);async function Ts(){(!Kt.value&&m.wanted.value.trim()!==""||await Ca())&&await Ln.value.run()}var Aa=h(()=>{let t=cp.reply.value;return(up.reply.value?.words??t?.solutions??(t?.solution?[t.solution]:void 0)??Ln.value.progress.value?.found??[]).slice(0,Rs)});function pp(t){let e=t.replace(/[()]/g,"");Kt.value?ac(Ce(e)):_(()=>{m.wanted.value=sp()??"",lr(e)})}var dp=h(()=>{let t=Ln.value.reply.value;if(!t){let s=Ln.value.progress.value?.count;return s?{tone:"plain",text:l("cube-found-so-far",{count:s})}:void 0}if(t.reason!==void 0)return{tone:"bad",text:t.reason};let e=t.count??1;if(e===1&&t.length===0&&!Aa.value[0])return{tone:"good",text:l("cube-found-nothing-to-do")};let n=l(`cube-length-${t.metric}`,{turns:t.length??0}),r=m.extra.value===0&&m.best.value===0?bh()||m.sort.value==="fingers"?l("cube-found-all",{count:e,length:n}):l("cube-found-one",{length:n}):l("cube-found-list",{count:e}),i=e>Rs?` ${l("cube-found-listed",{count:Rs})}`:"";return{tone:"good",text:r+i}});function yh(){let t=Ln.value.reply.value,e=n=>{let o=t?.details?.[n],{side:r,commutator:i}=o??t??{},s=u=>oe(u,m.notation.value);return[o?.fingers!==void 0&&l("cube-word-detail",{turns:o.length,seconds:o.fingers}),r&&l("cube-word-side",{side:s(r)}),i&&s(i)].filter(Boolean).join(" · ")};return a("ul",{class:"words","aria-label":l("cube-words"),ref:uo(Aa.value[0]),children:Aa.value.map((n,o)=>n&&a(Ea,{name:String(o+1),word:n,note:e(o),onPlay:()=>pp(n)},o))})}function fp(){let t=Ln.value,e=(o,r)=>a(vt,{label:l(`cube-find-${o}`),placeholder:l(`cube-example-${o}`),error:t.errorIn(r),onEnter:Ts,...z(m[o])}),n=(o,r)=>a(Pe,{label:l(`cube-find-${o}`),zero:l(`cube-example-${o}`),least:o==="extra"?0:1,most:r,...z(m[o])});return a(te,{title:l("cube-finder"),children:[a(Y,{label:l("cube-seeks"),unlabelled:!0,options:["effect","solution"].map(o=>[o,l(`cube-seeks-${o}`)]),...z(m.seeks)}),!Kt.value&&e("wanted","position"),a(ap,{}),a("div",{class:"row",children:[e("allowed","moves"),e("ignored","ignore")]}),a(Y,{label:l("cube-metric"),options:["htm","qtm","stm"].map(o=>[o,l(`cube-metric-${o}`)]),...z(m.metric)}),a("div",{class:"row",children:[n("extra",ns),n("best",os)]}),a(Y,{label:l("cube-sort"),options:["length","fingers"].map(o=>[o,l(`cube-sort-${o}`)]),...z(m.sort)}),a("div",{class:"buttons",children:[a(nt,{label:l("cube-auf"),...z(m.auf)}),Kt.value&&a(nt,{label:l("cube-neutral"),...z(m.neutral)})]}),a("div",{class:"buttons",children:[a(w,{primary:!0,submit:!0,disabled:!t.ready.value,onClick:Ts,children:l("cube-find")}),a(nt,{label:l("cube-every-word"),...z(m.all)})]}),a(N,{job:t,besides:[Kt.value?"":"position","moves","ignore"].filter(Boolean)}),a(ke,{name:l("cube-finder-status"),remark:dp.value}),a(yh,{})]})}var wh=8,kh=450,xh=3,Fa=(t,e)=>Math.hypot(t.x-e.x,t.y-e.y),mp=(t,e,n)=>({x:t.x+(e.x-t.x)*n,y:t.y+(e.y-t.y)*n});function To(t,e){let n=new Map,o=s=>({x:s.offsetX,y:s.offsetY});function r(s,u){let{drag:c}=s;s.drag="look",typeof c=="object"&&at(s,()=>c.end?.(u))}function i(s,u){let[c,f]=[u.last,o(s)];if(!u.drag){if(Fa(c,f)<wh)return;let y=s.pointerType==="mouse"||s.timeStamp-u.began>kh;u.drag=(y?at(u,()=>e.stroke?.(c)):void 0)??"look"}u.last=f;let{drag:p}=u,b=[...n.values()].find(y=>y!==u);if(p!=="look"){let y=Math.ceil(Fa(c,f)/xh);at(u,()=>{for(let g=1;g<=y;g++)p.move(mp(c,f,g/y))})}else if(b){e.look?.((f.x-c.x)/2,(f.y-c.y)/2);let y=Fa(f,b.last)/Math.max(1,Fa(c,b.last));e.pinch?.(y,mp(f,b.last,.5))}else e.look?.(f.x-c.x,f.y-c.y)}t.style.touchAction="none",t.addEventListener("pointerdown",s=>{if(s.button===0&&(t.setPointerCapture(s.pointerId),n.set(s.pointerId,{began:s.timeStamp,last:o(s)}),n.size>1))for(let u of n.values())r(u,!1)}),t.addEventListener("pointermove",s=>{let u=n.get(s.pointerId);u?i(s,u):s.pointerType==="mouse"&&e.hover?.(o(s))});for(let s of["pointerup","pointercancel","lostpointercapture"])t.addEventListener(s,u=>{let c=n.get(u.pointerId);n.delete(u.pointerId),c?.drag?r(c,s==="pointerup"):c&&s==="pointerup"&&e.tap?.(c.last)});t.addEventListener("pointerleave",()=>e.hover?.(void 0)),t.addEventListener("contextmenu",s=>n.size>0&&s.preventDefault())}import{CanvasTexture as _h,DirectionalLight as Sh,HemisphereLight as $h,PerspectiveCamera as Mh,Raycaster as Ch,Scene as Eh,SRGBColorSpace as Rh,Vector2 as Th,WebGLRenderer as zh}from"./three.js";var zo=class extends io{scene=new Eh;camera=new Mh(26,1,1,1e3);renderer=new zh({canvas:this.canvas,antialias:!0,alpha:!0});constructor(){super();let e=new Sh(16777215,1.25);e.position.set(-.5,1.1,1),this.camera.add(e,e.target),this.scene.add(this.camera,new $h(16777215,13684952,2.2)),this.canvas.addEventListener("webglcontextrestored",()=>this.size.value={...this.size.value})}draw(){let{width:e,height:n}=this.size.value,{density:o}=this;so(this.canvas,e*o,n*o)&&this.renderer.setViewport(0,0,this.canvas.width,this.canvas.height),this.camera.aspect=e/n,this.camera.updateProjectionMatrix(),this.arrange(),this.renderer.render(this.scene,this.camera)}sight({x:e,y:n}){let{width:o,height:r}=this.size.value,i=new Ch;return i.setFromCamera(new Th(2*e/o-1,1-2*n/r),this.camera),i.ray}};function Jt(t){return Object.assign(new _h(t),{colorSpace:Rh,anisotropy:4})}import{Box3 as Dh,Group as Ih,Matrix4 as qh,Mesh as vp,MeshLambertMaterial as bp,PlaneGeometry as Bh,RoundedBoxGeometry as Nh,Vector2 as yp,Vector3 as hn}from"./three.js";import{Group as Ph,Matrix4 as Oh,Mesh as Ah,MeshBasicMaterial as Fh,PlaneGeometry as Lh,Vector3 as hp}from"./three.js";function gp(t){let e=ne(384,128),n=new Path2D(`M28 64H350M304 22l48 42-48 42${t===2?"M240 22l48 42-48 42":""}`);e.lineCap=e.lineJoin="round";for(let[o,r]of[["#ffffff",36],["#15171c",21]])e.strokeStyle=o,e.lineWidth=r,e.stroke(n);return new Fh({map:Jt(e.canvas),transparent:!0,depthWrite:!1})}var La=class extends Ph{paints=[gp(1),gp(2)];sides=[0,1,2,3].map(()=>new Ah(new Lh(2.55,.85),this.paints[0]));constructor(){super();for(let e of this.sides)e.renderOrder=1;this.add(...this.sides)}show(e,n){if(this.visible=e!==void 0,!e)return;let o=new hp().setComponent(e.axis,1),r=e.layers.reduce((i,s)=>i+s,0)/e.layers.length;this.sides.forEach((i,s)=>{let u=new hp().setComponent((e.axis+1)%3,1).applyAxisAngle(o,s*Math.PI/2),c=o.clone().cross(u).multiplyScalar(Math.sign(e.quarters));i.setRotationFromMatrix(new Oh().makeBasis(c,u.clone().cross(c),u)),i.position.copy(u).multiplyScalar(1.53).addScaledVector(o,r),i.material=this.paints[Math.abs(e.quarters)===2?1:0]}),this.setRotationFromAxisAngle(o,n)}};var Dn=Math.PI/2,wp={around:.6,above:.5},Uh={F:{around:.3,above:.42},R:{around:Dn+.3,above:.42},B:{around:2*Dn+.3,above:.42},L:{around:3*Dn+.3,above:.42},U:{around:0,above:Dn+.42},D:{around:0,above:.42-Dn}},jh=.35,Wh=.2,Hh=new Dh(new hn().setScalar(-1.5),new hn().setScalar(1.5)),Gh="#15171c",kp=[0,1,2],zs=t=>new hn().setComponent(t,1),xp=new Map;function Vh({fill:t,ink:e},n){let o=we(58),r=`${t} ${n} ${o}`,i=xp.get(r);if(!i){let s=ne(128,128);s.fillStyle=t,s.roundRect(2,2,124,124,18),s.fill(),s.fillStyle=e,s.font=o,$e(s,n,64,64,58),i=Jt(s.canvas),xp.set(r,i)}return i}var Da=class extends zo{pieces=[];paints=Je.map(()=>new bp({transparent:!0}));eye=S(wp);held=S();arrows=new La;constructor(){super(),this.build(),this.scene.add(this.arrows),this.canvas.style.cursor="grab",To(this.canvas,{stroke:e=>this.grasp(e),look:(e,n)=>this.look(e/130,n/130)}),this.canvas.addEventListener("dblclick",()=>this.goHome()),F(()=>{Pt(m.solution),this.goHome()})}goHome(){this.eye.value=zt.value?Uh[zt.value[0]]:wp}build(){let[e,n]=[new Nh(1,1,1,3,.08),new bp({color:Gh})],o=new Bh(.87,.87);for(let r of pn.filter((i,s)=>i[0]===s)){let i=new hn(...v(Je,v(r,0)).piece),s=new vp(e,n);s.position.copy(i);let u=new Ih().add(s);for(let c of r){let{normal:f,across:p,down:b}=v(Je,c),y=new vp(o,v(this.paints,c)),g=new hn(...f);y.setRotationFromMatrix(new qh().makeBasis(new hn(...p),new hn(...b).negate(),g)),y.position.copy(i).addScaledVector(g,.505),u.add(y)}this.pieces.push({place:i,group:u}),this.scene.add(u)}}arrange(){let e=fa(je.value,m.labels.value,m.notation.value);this.paints.forEach((f,p)=>{f.map=Vh(Rn(je.value,p),v(e,p)),f.color.setScalar(xa.value?.has(p)===!1?Wh:1)});let n=ma.value,o=ho(H.position.value%1),r=this.held.value??(n===void 0?void 0:go(n)),i=(r?.quarters??0)*Dn*(this.held.value?1:o);for(let{place:f,group:p}of this.pieces){let b=r?.axis??0;p.setRotationFromAxisAngle(zs(b),r?.layers.includes(f.getComponent(b))?i:0)}this.arrows.show(this.held.value||zt.value?void 0:r,i);let{around:s,above:u}=this.eye.value,c=Math.max(12.4,12/this.camera.aspect);this.camera.position.setFromSphericalCoords(c,Dn-u,s),this.camera.up.setFromSphericalCoords(1,-u,s),this.camera.lookAt(0,0,0)}press(e){let n=lt[e];return n?this.look(n[0]*.26,n[1]*.26):e==="Home"&&this.goHome(),n!==void 0||e==="Home"}look(e,n){let{around:o,above:r}=this.eye.value;this.eye.value={around:o-e,above:tt(r+n,-2,2)}}onScreen(e){let{x:n,y:o}=e.clone().project(this.camera);return new yp(n*this.size.value.width/2,-o*this.size.value.height/2)}grips(e){let n=this.sight(e).intersectBox(Hh,new hn);if(!n)return[];let o=kp.reduce((i,s)=>Math.abs(n.getComponent(s))>Math.abs(n.getComponent(i))?s:i),r=zs(o).multiplyScalar(Math.sign(n.getComponent(o)));return kp.filter(i=>i!==o).map(i=>({axis:i,layer:tt(Math.round(n.getComponent(i)),-1,1),pull:this.onScreen(n.clone().addScaledVector(zs(i).cross(r),2.2)).sub(this.onScreen(n))}))}grasp(e){let n=zt.value?[]:this.grips(e);if(n.length===0)return;H.seek(m.step.value);let o;return{move:r=>{let i=new yp(r.x-e.x,r.y-e.y),s=({pull:c})=>Math.abs(i.dot(c))/c.length();o??=n.reduce((c,f)=>s(f)>s(c)?f:c);let u=tt(i.dot(o.pull)/o.pull.lengthSq(),-2,2);this.held.value={axis:o.axis,layers:[o.layer],quarters:u}},end:r=>this.letGo(r)}}letGo(e){let n=this.held.value;if(this.held.value=void 0,!e||!n||Math.abs(n.quarters)<jh)return;let o=Math.max(1,Math.round(Math.abs(n.quarters))),r=ju(n.axis,v(n.layers,0),o*Math.sign(n.quarters)),i=n.quarters/go(r).quarters;sr(r,i<0?1:Math.min(1,i))}};var _p=ln(()=>new Da),Kh=new R("page/cube.svg",()=>Re.value>0?void 0:{position:bo(Xe(m.step.value)),notation:m.notation.value,numbers:m.labels.value==="numbers",brief:!0});function Jh(t){let e=[...P,"M","E","S","x","y","z"].find(n=>t.code===`Key${n.toUpperCase()}`);return e===void 0||t.ctrlKey||t.metaKey?!1:(sr(t.shiftKey?`${e}'`:e),!0)}function Sp(){return Et(Jh),a("div",{class:"pad",role:"group","aria-label":l("cube-turns"),children:P.flatMap(t=>[t,`${t}'`]).map(t=>a(w,{onClick:()=>sr(t),children:oe(t,m.notation.value)},t))})}function $p(){return a(T,{children:[a(Y,{label:l("cube-labels"),unlabelled:!0,options:["none","numbers","letters"].map(t=>[t,l(`cube-labels-${t}`)]),...z(m.labels)}),a(Y,{label:l("cube-letters"),unlabelled:!0,options:["latin","russian"].map(t=>[t,l(`cube-letters-${t}`)]),...z(m.notation)})]})}var Ps=()=>a(po,{surface:_p(),label:l("cube-in-3d")});function Yh(){return a(T,{children:[he.value?a(Ps,{}):a("div",{class:"pair",children:[a(Ps,{}),a($s,{})]}),a(zc,{}),!he.value&&a(ks,{}),!he.value&&a(Sp,{}),a(co,{player:H,noun:l("cube-move"),speeds:nc})]})}function Zh(){return a(de,{title:l("cube-by-hand"),children:[a(Sp,{}),a(ks,{}),a($s,{}),a("div",{class:"toolbar",children:a($p,{})})]})}function Xh(){if(le.value>0)return a(Rc,{});let t=zt.value;if(t){let n=a(Jc,{front:t[0],top:t[1],children:a(Ps,{})});return a(ft,{label:l("cube-stage"),stage:n,tall:!0,children:a(de,{title:l("cube-your-cube"),children:[a(ws,{}),a("p",{class:"note",children:l("cube-entry-note")}),a("div",{class:"unfolded",children:a(Ss,{})})]})},"entry")}let e=[["U R F D L B",l("cube-key-face")],["M E S",l("cube-key-slice")],["X Y Z",l("cube-key-whole")],["← ↑ → ↓",l("cube-key-look")],["U R F D L B",l("cube-key-paint")]];return a(ft,{label:l("cube-stage"),stage:a(Yh,{}),tools:!he.value&&a($p,{}),children:[a(Uc,{}),a(jc,{}),he.value&&a(Zh,{}),a(Hc,{}),a(Wc,{}),a(Ic,{}),a(qc,{}),a(fp,{}),a(Ht,{sheets:[{caption:l("cube-sheet"),name:"cube",job:Kh}],surface:_p()}),a(ro,{keys:e})]})}var Mp={name:"cube",history:Gt,View:Xh};var Qh=1024,Cp=/^([a-z]{1,3}\d{1,4}-\d{1,4}(,(?!$)|$))*$/,mr=t=>t.toSorted(([,e],[,n])=>e-n).map(([e,n])=>`${e}-${n}`).join(",");function Ep(t,e){let n=t.width*t.height;if(n>Qh)return[];let o=r=>{let[i="",s]=r.split("-"),[u,c]=[ue(t,i),Number(s)];return u!==void 0&&!t.holes.has(u)&&c>=1&&c<=n-t.holes.size?{square:u,step:c}:[]};return[...new Set(e.split(","))].flatMap(o).sort((r,i)=>r.step-i.step)}function Rp(t,e,n){let o=c=>v(t.numbers,c.square),[r]=n.filter(c=>o(c)!==c.step).map(c=>({clue:c,when:Math.min(c.step,o(c)||1/0)})).sort((c,f)=>c.when-f.when);if(r&&r.when<=e+1)return{clue:r.clue,how:r.when<r.clue.step?"early":"missed"};let i=n.find(c=>c.step>e+1);if(!i)return;let s=new Set(n.map(c=>c.square).filter(c=>c!==i.square)),u=new Set([v(t.squares,e)]);for(let c=e+1;c<i.step;c++){let f=[...u].flatMap(p=>t.onward(p,e));u=new Set(f.filter(p=>!s.has(p)))}return u.has(i.square)?void 0:{clue:i,how:"far"}}var gn=[[2,-1],[1,-2],[-1,-2],[-2,-1],[-2,1],[-1,2],[1,2],[2,1]],hr=class{constructor(e,n,o){this.board=e;let r=new Int32Array(o.length+1);this.numbers=new Int32Array(e.width*e.height);let i=0;for(let s=n;s!==void 0;i++)r[i]=s,this.numbers[s]=i+1,s=i<o.length?this.leap(s,o.charCodeAt(i)-48,i):void 0;this.squares=r.subarray(0,i)}board;squares;numbers;get leaps(){return this.squares.length-1}get last(){return v(this.squares,this.leaps)}get closes(){return this.onward(this.last,-1).includes(v(this.squares,0))}place(e){let n=this.squares[Math.floor(e)]??this.last,o=this.squares[Math.ceil(e)]??n,r=i=>i(this.board,n)+.5+(i(this.board,o)-i(this.board,n))*ho(e%1);return{x:r(Te),y:r(ze)}}visited(e,n){let o=v(this.numbers,e);return o>0&&o<=n+1}leap(e,n,o){let r=ot(this.board,e,v(gn,n));return r===void 0||this.board.holes.has(r)||this.visited(r,o)?void 0:r}onward(e,n){return gn.flatMap((o,r)=>this.leap(e,r,n)??[])}};var gr=2e3,br=200,Ia=[1,2,4,8,16,60,250,2e3,25e3,1e5],Tp=["walk","start","end","holes"],Os=["order","roth","pohl","chance"],As=["none","half","quarter"],Fs=/^(?:([0-7])(?!.*\1)){8}$/,zp={width:W(8,1,gr),height:W(8,1,gr),start:I("a1",$o),end:I(),holes:I(),closed:se(),method:Me("auto","warnsdorff"),symmetry:Me(...As),ties:Me(...Os),order:I("01234567",Fs),survey:se(),clues:I("",Cp),placed:se(),revealed:A(se()),pasted:A(I()),uniform:se(),seed:W(0,0,999999999),run:se(),walk:I("",/^[0-7]*$/),step:ge(W(0,0,gr**2)),speed:ge(W(8,1,1e6)),cell:ge(qu(0,0,br)),centre:ge(I("",/^(\d{1,4}(\.\d+)?,\d{1,4}(\.\d+)?)?$/)),numbers:se(!0),line:se(!0),access:se(),warn:se(!0),horse:A(I()),light:A(I()),dark:A(I())},d=un(zp),Yt=new Rt(zp,tg),vn=new Tt(Yt),L=new cn(d.step,d.speed),Ls=S("walk"),Pp=h(()=>d.holes.value.split(",").filter(Boolean)),C=h(()=>{let t={width:d.width.value,height:d.height.value};return{...t,holes:new Set(Pp.value.flatMap(e=>ue(t,e)??[]))}}),We=h(()=>C.value.width*C.value.height-C.value.holes.size),Ft=h(()=>ue(C.value,d.start.value)??0),rt=h(()=>ue(C.value,d.end.value)),re=t=>At(C.value,t),Lt=h(()=>Ep(C.value,d.clues.value)),V=h(()=>Lt.value.length>0),vr=h(()=>Lt.value.find(t=>t.step===1)?.square),Ie=h(()=>V.value?"walk":Ls.value),Zt=h(()=>{let{width:t,height:e,holes:n}=C.value;return n.size===0?{board:`${t}x${e}`}:{map:Mo(C.value,o=>n.has(o)?"#":".","")}}),yr=h(()=>({...Zt.value,clues:Lt.value.map(({square:t,step:e})=>`${re(t)}=${e}`).join(" ")})),ut=h(()=>({...V.value?yr.value:Zt.value,start:d.start.value,end:d.end.value||void 0,closed:d.closed.value})),Ds=h(()=>({ties:d.ties.value==="order"?d.order.value:d.ties.value,seed:d.ties.value==="chance"?d.seed.value:void 0})),Is=h(()=>{let t=d.symmetry.value;return d.closed.value&&d.method.value==="auto"&&!d.uniform.value&&t!=="none"?t:void 0});function qs(){let[t,e]=[d.method.value,d.seed.value];return d.uniform.value?{...ut.value,uniform:!0,seed:e}:t==="warnsdorff"?{...ut.value,method:t,...Ds.value}:{...ut.value,symmetry:Is.value,seed:e>0?e:void 0}}var De=new R("page/tour",()=>d.run.value?qs():void 0,{when:()=>Yt.shown.value}),qe=new R("knight/tour",()=>V.value?yr.value:void 0,{when:()=>Yt.shown.value}),Bs=h(()=>(d.revealed.value?qe.reply.value?.path:void 0)?.flatMap(e=>ue(C.value,e)??[])),X=h(()=>V.value&&vr.value===void 0&&!d.placed.value&&!Bs.value),Op=h(()=>d.run.value||d.revealed.value),Ns=h(()=>{let t=Bs.value;if(!t)return De.reply.value&&(De.reply.value.moves??"");let e=(n,o)=>gn.findIndex(r=>ot(C.value,v(t,o),r)===n);return t.slice(1).map(e).join("")}),Dt=h(()=>Op.value?Ns.value??"":d.walk.value),q=h(()=>new hr(C.value,Bs.value?.[0]??Ft.value,Dt.value)),K=h(()=>Math.min(d.step.value,q.value.leaps)),Oe=h(()=>v(q.value.squares,K.value)),qa=h(()=>{let{leaps:t,last:e,closes:n}=q.value;return t+1===We.value&&(rt.value??e)===e&&(n||!d.closed.value)});F(()=>{Ns.value!==void 0&&pe(()=>L.load(q.value.leaps,d.step.value))});function In(t,e){_(()=>{d.run.value=d.uniform.value=!1,d.walk.value=t,L.load(t.length,e)})}function Us(t){d.holes.value=[...t].sort((e,n)=>e-n).map(re).join(",")}function eg(){let t=d.clues.value.split(",").filter(Boolean).length;return d.clues.value=mr(Lt.value.map(({square:e,step:n})=>[re(e),n])),V.value?(d.closed.value=d.run.value=!1,d.end.value="",vr.value!==void 0?d.start.value=re(vr.value):d.walk.value!==""&&(d.placed.value=!0)):d.placed.value=d.revealed.value=!1,Lt.value.length===t}function wr(){let t=eg()?[]:["clues"];ue(C.value,d.start.value)===void 0&&(d.start.value="a1",t.push("start")),d.end.value!==""&&rt.value===void 0&&(d.end.value="",t.push("end"));let e=[...C.value.holes].filter(r=>r!==Ft.value&&r!==rt.value);e.length<Pp.value.length&&t.push("holes"),Us(e);let n=d.revealed.value?new hr(C.value,Ft.value,d.walk.value):q.value,o=d.run.value?0:n.leaps;return o<d.walk.value.length&&t.push("walk"),d.walk.value=d.walk.value.slice(0,o),t}function tg(){let[t,e]=[wr(),d.step.value];return L.load(q.value.leaps,e),Op.value&&Ns.value===void 0&&(d.step.value=e),t}var Be=24,ng=16;function og(){let[t,e]=d.centre.value.split(",").map(Number);if(t!==void 0&&e!==void 0)return{x:t,y:C.value.height-e};let n=L.playing.value&&d.speed.value>ng;return q.value.place(n?L.position.peek():L.position.value)}function kr(){_(()=>{d.cell.value=0,d.centre.value=""})}var Ba=class{constructor(e){this.size=e}size;fitted=h(()=>{let[{width:e,height:n},o]=[this.size.value,C.value],r=Math.min((e-2*Be)/o.width,(n-Be-4)/o.height,140);return r>=12?Math.floor(r):Math.max(r,.05)});zoomed=h(()=>d.cell.value>this.fitted.value);frame=h(()=>{let{width:e,height:n}=this.size.value,o=d.cell.value||this.fitted.value,{x:r,y:i}=og(),s=(u,c,f)=>c*o<=u?(u-c*o)/2:tt(u/2-f*o,u-c*o,0);return{width:e,height:n,cell:o,left:Math.round(Be+s(e-2*Be,C.value.width,r)),top:Math.round(4+s(n-Be-4,C.value.height,i))}});squareUnder({x:e,y:n}){let{left:o,top:r,cell:i,width:s,height:u}=this.frame.value;if(!(e<Be||e>s-Be||n<0||n>u-Be))return st(C.value,Math.floor((e-o)/i),Math.floor((n-r)/i))}pan(e,n){let{left:o,top:r,cell:i}=this.frame.value;this.zoomed.value&&this.put(o+e,r+n,i)}zoom(e,n=this.size.value.width/2,o=this.size.value.height/2){let r=this.frame.value,i=tt(r.cell*e,Math.min(r.cell,this.fitted.value),br),s=i/r.cell;_(()=>{d.cell.value=Number(i.toPrecision(4)),this.put(n-(n-r.left)*s,o-(o-r.top)*s,d.cell.value),i===this.fitted.value&&kr()})}reveal(e){let{left:n,top:o,cell:r,width:i,height:s}=this.frame.value,[u,c]=[Te(C.value,e)+.5,ze(C.value,e)+.5],f=(p,b)=>{let y=Math.min(Be+2.5*r,b/2);return tt(p,y,b-y)-p};this.pan(f(n+u*r,i),f(o+c*r,s))}put(e,n,o){let[{width:r,height:i},s]=[this.size.value,C.value],u=tt((r/2-e)/o,0,s.width),c=tt(((i-Be+4)/2-n)/o,0,s.height);d.centre.value=[u,s.height-c].map(f=>Number(f.toFixed(3))).join(",")}};var rg=3,Na={tour:S(),deadEnd:S()},Ap=t=>t&&t.rules===ut.value?t.codes:void 0,Ws=h(()=>Dt.value.slice(0,K.value)),Ua=h(()=>K.value+1===We.value),Wa=h(()=>{if(qa.value&&!V.value)return Dt.value;let t=Ap(Na.tour.value);return t?.startsWith(Ws.value)?t:void 0}),xr=h(()=>{let t=Ap(Na.deadEnd.value);return t!==void 0&&Ws.value.startsWith(t)}),Hs=S(),It=h(()=>{let t=Hs.value;return t?.trail===q.value&&t.step===K.value&&t.rules===ut.value&&t.unplaced===X.value}),js=h(()=>V.value?It.value&&!X.value&&!d.revealed.value:It.value||!d.run.value&&K.value>0&&(d.warn.value||Ua.value));function Gs(t){let e=Array.from(q.value.squares.subarray(0,t+1),re).join(" ");return{...ut.value,path:t>0?e:void 0}}var bt=new R("page/tour",()=>L.playing.value||!js.value||Wa.value!==void 0?void 0:{...Gs(K.value),time:It.value?void 0:rg},{when:()=>Yt.shown.value});F(()=>{let{status:t,moves:e=""}=bt.reply.value??{};pe(()=>{t==="solved"&&(Na.tour.value={rules:ut.value,codes:e}),t==="impossible"&&!xr.value&&(Na.deadEnd.value={rules:ut.value,codes:Ws.value})})});async function _r(){return L.pause(),Hs.value={trail:q.value,rules:ut.value,step:K.value,unplaced:X.value},await bt.answer(),It.value?Wa.value:void 0}async function Fp(){let t=await _r();t===void 0||Ua.value||(t!==Dt.value&&In(t,K.value),Hs.value=void 0,L.play())}var ja=h(()=>{let t=It.value?Wa.value?.[K.value]:void 0;return t===void 0?void 0:q.value.leap(Oe.value,Number(t),K.value)}),bn=()=>l("knight-visited",{count:K.value+1,all:We.value}),Sr=h(()=>{if(L.playing.value)return;let[t,e]=[bt.reply.value,bt.failure.value],n=(...r)=>r.filter(Boolean).join(" ");if(js.value&&xr.value){let r=t?.status==="impossible"?t.reason:void 0;return{tone:"bad",text:n(K.value>0?l("knight-dead-end"):void 0,r)}}if(ja.value!==void 0)return{tone:"good",text:l("knight-hint-square",{square:re(ja.value)})};if(js.value&&Wa.value!==void 0)return Ua.value?{tone:"good",text:l("knight-whole-tour")}:{tone:"plain",text:n(bn(),l("knight-possible"))};let o=t?.reason??e?.reason;if(o!==void 0)return{tone:"plain",text:n(bn(),l("knight-unknown"),o)};if(bt.slow.value)return{tone:"plain",text:n(bn(),l("knight-searching"))};if(!(d.run.value||K.value===0||Ua.value))return q.value.onward(Oe.value,K.value).length===0?{tone:"bad",text:n(bn(),l("knight-no-leap"))}:void 0});var $r=h(()=>V.value&&!X.value?Rp(q.value,K.value,Lt.value):void 0),Mr=h(()=>X.value?It.value?ue(C.value,qe.reply.value?.path?.[0]??""):void 0:ja.value),Dp=()=>Promise.all([qe.answer(),_r()]);function Cr(){_(()=>{d.placed.value=d.revealed.value=!1,In("",0)})}function Ip(){_(()=>{Cr(),d.clues.value=""})}function qp(t){_(()=>{d.revealed.value=t,L.load(q.value.leaps,q.value.leaps),t&&(d.step.value=We.value-1)}),t&&qe.answer()}function ag(){let{unique:t,path:e}=qe.reply.value??{};if(!(!t||!e))return q.value.squares.findIndex((n,o)=>re(n)!==v(e,o))+1}function Lp(){let[t,e]=[qe.reply.value,qe.failure.value];if(t?.path)return{tone:"plain",text:l("knight-solution-shown")};let n=t?.reason??e?.reason;return n===void 0?{tone:"plain",text:l("knight-searching")}:{tone:"bad",text:n}}var Bp=h(()=>{if(d.revealed.value||qe.reply.value?.status==="impossible")return Lp();if(X.value)return Mr.value===void 0?It.value?Lp():void 0:{tone:"good",text:l("knight-hint-start",{square:re(Mr.value)})};let t=It.value&&xr.value?ag():void 0;if(t===1)return{tone:"bad",text:l("knight-wrong-start")};if(t!==void 0)return{tone:"bad",text:l("knight-wrong-step",{wrong:t,right:t-1})};if($r.value){let{clue:o,how:r}=$r.value;return{tone:"bad",text:l(`knight-breach-${r}`,{square:re(o.square),step:o.step})}}if(K.value+1===We.value)return{tone:"good",text:l("knight-puzzle-solved")};if(It.value&&xr.value)return{tone:"bad",text:l("knight-dead-end")};if(Sr.value||K.value===0)return Sr.value;let e=Lt.value.find(o=>o.step>K.value+1),n=e&&l("knight-next-clue",{square:re(e.square),step:e.step});return{tone:"plain",text:`${bn()} ${n??""}`.trim()}});var Po=()=>In("",0);function ct(t){_(()=>{let e=d.start.value;d.run.value&&Po(),t(),wr(),d.start.value===e?L.load(q.value.leaps,K.value):(Po(),Ft.value===rt.value&&(d.end.value=""))})}function Np(t,e){e!==d[t].value&&ct(()=>{d[t].value=e;let n=d.width.value*d.height.value;d.speed.value=Ia.find(o=>o>=8&&o*45>=n)??8})}function Up(t){ct(()=>{d.closed.value=t,t&&(d.end.value="")})}function qn(t){t!==Ft.value&&ct(()=>d.start.value=re(t))}function Er(t){return t===Ft.value?!1:(t===rt.value||ct(()=>{d.end.value=t===void 0?"":re(t),t!==void 0&&(d.closed.value=!1)}),!0)}function Vs(t,e){let{holes:n}=C.value,o=t.filter(i=>i!==Ft.value&&i!==rt.value),r=new Set(o.filter(i=>n.has(i)!==e));r.size>0&&ct(()=>Us(e?[...n,...r]:[...n].filter(i=>!r.has(i)))),e&&o.length<t.length&&vn.say(()=>l("knight-no-hole"))}function Ks(t){let e=K.value,n=gn.findIndex((r,i)=>q.value.leap(Oe.value,i,e)===t),o=Dt.value[e]===String(n);return n<0||X.value||d.revealed.value&&!o?!1:(_(()=>{o?L.seek(e):In(Dt.value.slice(0,e)+String(n),e),L.forward()}),!0)}var Js=t=>V.value&&!d.revealed.value&&vr.value===void 0&&K.value===0&&!C.value.holes.has(t);function Ha(t){if(t===Oe.value&&!X.value||Ks(t))return;if(Js(t)){_(()=>{qn(t),d.placed.value=!0});return}let e={square:re(t),from:re(Oe.value)},o=q.value.visited(t,K.value)?"visited":C.value.holes.has(t)?"hole":"far";vn.say(()=>l(`knight-refused-${d.revealed.value?"revealed":o}`,e))}async function Oo(t=d.seed.value,e=!1){_(()=>{Po(),d.seed.value=t,d.uniform.value=e,d.run.value=!0}),await De.answer()&&(L.load(q.value.leaps),L.play())}var jp=()=>1+Math.floor(Math.random()*999999),Wp=()=>Oo(jp()),Hp=()=>Oo(jp(),!0),Gp=h(()=>{let{status:t,moves:e}=De.reply.value??{};return t!=="solved"&&e!==void 0&&L.done.value===q.value.leaps}),Vp=h(()=>{if(!d.run.value)return;let[t,e]=[De.reply.value,De.failure.value];if(De.slow.value||!(t??e))return{tone:"plain",text:l("knight-searching")};if(t?.status==="solved"){let n=Is.value??(t.closed?"closed":"open"),o=d.uniform.value?` ${l("knight-drawn-evenly")}`:"";return{tone:"good",text:l(`knight-found-${n}`)+o}}if(!(K.value<q.value.leaps))return{tone:"bad",text:t?.reason??e?.reason??""}});var Ys=h(()=>!d.closed.value&&d.end.value===""),Ga=new R("knight/survey",()=>d.survey.value&&d.method.value==="warnsdorff"&&Ys.value&&!V.value?{...Zt.value,...Ds.value}:void 0,{when:()=>Yt.shown.value}),Xt=h(()=>{let t=Ga.reply.value?.boards[0]?.squares??[];return new Set(t.flatMap(e=>ue(C.value,e)??[]))});function Zs(t){return _(()=>(qn(t),Oo()))}async function Kp(){let t=[...Xt.value],e=t[(t.indexOf(Ft.value)+1)%t.length];e!==void 0&&await Zs(e)}function ig(){return V.value?l(X.value?"knight-advice-place":"knight-advice-puzzle"):Xt.value.size>0&&Ie.value==="walk"?l("knight-advice-stuck"):l(`knight-advice-${Ie.value}`,{pointer:Mt.value?"finger":"mouse"})}function sg(){let t=K.value;if(t===0)return;let[e,n]=[re(v(q.value.squares,t-1)),re(Oe.value)],o=l(`knight-way-${v(Dt.value,t-1)}`);return V.value?l("knight-step-told",{number:t+1,from:e,to:n,way:o}):l("knight-leap-told",{number:t,from:e,to:n,way:o})}function Jp(){let t=L.playing.value,e=d.run.value||q.value.leaps>0,n=V.value?Bp.value:Sr.value??Vp.value??(e?{tone:"plain",text:bn()}:void 0),o=!n||Ie.value!=="walk"&&!t,r=n?.tone==="bad"?void 0:o?ig():sg(),i=vn.text.value??r;return a("div",{class:`status telling ${n?.tone??"plain"}`,role:"status","aria-label":l("knight-tour"),"aria-live":t?"off":"polite",children:[i!==void 0&&a("p",{class:vn.text.value?"heading refused":"heading",children:[i," "]}),n&&a("p",{children:[n.tone!=="plain"&&a(Fe,{name:n.tone}),n.text]})]})}function Rr({label:t,board:e,value:n,onChange:o,onEmpty:r,error:i}){async function s(c){if(r&&["",l("any-square")].includes(c.trim().toLowerCase())){r();return}let f=Ke.value,p=await jt(Qn("page/square",{square:c}));if(Ke.value!==f)return;if("failure"in p)return p.failure;let[[b,y],g]=[p.reply,e()],E=st(g,b,g.height-1-y);return E===void 0?l("off-board",{last:At(g,g.width-1)}):o(E)}let u=r&&l("any-square");return a(An,{label:t,value:n,accept:s,error:i,placeholder:u})}var Yp="knight pictures",lg=12e5;function ug(){try{return Object.entries(JSON.parse(St(Yp)??"{}"))}catch{return[]}}var Va=new Map(ug());function Zp(t,e){let n=`p${crypto.getRandomValues(new Uint32Array(2)).join("")}`;Va=new Map([[n,t.toDataURL("image/webp",.9).replace(/^.*,/,"")],...Va]);let o=s=>s===n||e.includes(s)?0:1,r=lg,i=[...Va].sort(([s],[u])=>o(s)-o(u)).filter(([,s])=>(r-=s.length)>=0);return $t(Yp,JSON.stringify(Object.fromEntries(i))),n}async function Xp(t){let e=Va.get(t);if(e===void 0)throw new Error(`there is no picture ${t}`);return Cn(new Blob([Uint8Array.from(atob(e),n=>n.charCodeAt(0))]))}var Qp=20,Bn=400,Tr=class{constructor(e,n){this.key=e;this.fills=n;F(()=>{this.refused.value=void 0,e.value!==""&&this.decode(e.value)})}key;fills;pixels=h(()=>this.shown.value?.image);error=h(()=>{let[e,n]=[this.refused.value,this.shown.value];return e?l(`knight-picture-${e.why}`,{file:e.file,most:Qp}):n&&!n.image?l("knight-picture-lost"):void 0});refused=S();decoded=S();shown=h(()=>this.decoded.value?.key===this.key.value?this.decoded.value:void 0);async load(e){if(e.size>Qp<<20){this.refused.value={file:e.name,why:"large"};return}try{let n=await Cn(e),[o,r]=[n.naturalWidth||Bn,n.naturalHeight||Bn],i=Bn/(this.fills?Math.min(o,r):Math.max(o,r)),s=ne(Bn,Bn);s.imageSmoothingQuality="high",s.drawImage(n,(Bn-o*i)/2,(Bn-r*i)/2,o*i,r*i),this.key.value=Zp(s.canvas,Object.values(yt).map(({key:u})=>u.value))}catch{this.refused.value={file:e.name,why:"unread"}}}async decode(e){let n=await Xp(e).catch(()=>{});e===this.key.value&&(this.decoded.value={key:e,image:n})}},yt={horse:new Tr(d.horse,!1),light:new Tr(d.light,!0),dark:new Tr(d.dark,!0)};function cg(t){let e=t.normalize("NFKC").replace(/[\s,]/g,"");if(!Fs.test(e))return l("knight-bad-order");e!==d.order.value&&ct(()=>d.order.value=e)}function pg(){if(d.survey.value&&!Ys.value)return{tone:"plain",text:l("knight-survey-open")};let t=Ga.reply.value;if(!t)return;let{status:e,reason:n="",stuck:o,starts:r}=t;return e!=="ok"?{tone:"bad",text:n}:{tone:"plain",text:r>0?l("knight-surveyed",{stuck:o,starts:r}):l("knight-no-starts")}}function ed(){let t=d.ties.value;return a(T,{children:[a("p",{class:"note",children:l("knight-about-rule")}),a(Y,{label:l("knight-ties"),value:t,options:Os.map(e=>[e,l(`knight-ties-${e}`)]),onChange:e=>ct(()=>d.ties.value=e)}),t==="order"&&a(An,{label:l("knight-order"),value:d.order.value,accept:cg}),a("p",{class:"note",children:l(`knight-about-${t}`)}),a(nt,{label:l("knight-survey"),...z(d.survey)}),a(N,{job:Ga,retry:!0}),a(ke,{name:l("knight-stuck-starts"),remark:pg()}),Xt.value.size>0&&a(w,{submit:!0,onClick:Kp,children:l("knight-next-stuck")})]})}function td(){let t=d.method.value==="warnsdorff";return a(de,{title:l("knight-tour"),children:[a("div",{class:"buttons",children:[a(w,{primary:!0,submit:!0,icon:"play",onClick:()=>Oo(),children:l("knight-run")}),a(w,{submit:!0,icon:"shuffle",disabled:t&&d.ties.value!=="chance",onClick:Wp,children:l("knight-another")}),a(w,{onClick:Po,children:l("knight-clear")})]}),a(N,{job:De,besides:["start","end"]}),a("div",{class:"choices",children:[a(Y,{label:l("knight-kind"),value:d.closed.value,options:[[!1,l("knight-open")],[!0,l("knight-closed")]],onChange:Up}),a(Y,{label:l("knight-method"),value:d.method.value,options:["auto","warnsdorff"].map(e=>[e,l(`knight-method-${e}`)]),onChange:e=>ct(()=>d.method.value=e)})]}),t&&a(ed,{}),!t&&d.closed.value&&a(Y,{label:l("knight-symmetry"),value:d.symmetry.value,options:As.map(e=>[e,l(`knight-symmetry-${e}`)]),onChange:e=>ct(()=>d.symmetry.value=e)})]})}function nd(){let t=C.value.holes.size;return a(de,{title:l("knight-board"),children:[a("div",{class:"row",children:[["width","height"].map(e=>a(Pe,{label:l(`knight-${e}`),value:d[e].value,least:1,most:gr,onChange:n=>Np(e,n)},e)),a(Pe,{label:l("knight-cell"),zero:l("knight-cell-fit"),least:1,most:br,value:Math.ceil(d.cell.value),onChange:e=>d.cell.value=e})]}),a("div",{class:"row",children:[a(Rr,{label:l("knight-start"),board:()=>C.value,value:d.start.value,error:De.errorIn("start"),onChange:e=>{qn(e)}}),a(Rr,{label:l("knight-end"),board:()=>C.value,value:d.end.value,error:De.errorIn("end"),onEmpty:()=>Er(void 0),onChange:e=>Er(e)?void 0:l("knight-end-on-start")})]}),t>0&&a("div",{class:"line",children:[a("span",{children:l("knight-hole-count",{count:t})}),a(w,{onClick:()=>ct(()=>d.holes.value=""),children:l("knight-fill")})]})]})}function od(){return a(de,{title:l("knight-your-walk"),children:[a("div",{class:"buttons",children:[a(w,{submit:!0,icon:"hint",onClick:_r,children:l("knight-hint")}),a(w,{submit:!0,onClick:Fp,children:l("knight-finish")})]}),a(N,{job:bt,retry:!0}),a("div",{class:"switches",children:["numbers","line","access","warn"].map(t=>a(nt,{label:l(`knight-show-${t}`),...z(d[t])},t))})]})}function rd(){return a(te,{title:l("knight-pictures"),children:[Object.entries(yt).map(([t,e])=>{let n=l(`knight-picture-of-${t}`);return a("div",{children:[a("div",{class:"line",children:[a(oo,{label:n,accept:"image/*",onFile:o=>e.load(o)}),e.key.value!==""&&a(w,{icon:"close",label:l("knight-remove",{what:n}),onClick:()=>e.key.value=""})]}),a(Ve,{error:e.error.value})]},t)}),a("p",{class:"note",children:l("knight-pictures-note")})]})}var ad=S(!1),Ka=new R("knight/count",()=>{if(!(!ad.value||V.value))return d.closed.value?{...Zt.value,closed:!0}:ut.value});function dg(){return ad.value=!0,Ka.answer()}function fg(){let t=Ka.reply.value;if(!t||Ka.slow.value)return;if(t.directed===void 0)return{tone:"bad",text:t.reason??""};let[e,n]=[d.start.value,d.end.value],[o,r]=[BigInt(t.undirected??t.directed),Ae(BigInt(t.directed))],i=d.closed.value?"closed":n===""?"open":"between";return{tone:"good",text:l(`knight-counted-${i}`,{count:Number(o),figure:Ae(o),directed:r,start:e,end:n})}}function id(){let[t,{width:e,height:n}]=[d.closed.value,C.value];return a(te,{title:l("knight-count"),children:[a(w,{submit:!0,onClick:dg,children:t?l("knight-count-closed"):l("knight-count-from",{start:d.start.value})}),!t&&e===8&&n===8&&a("p",{class:"note",children:l("knight-count-slow")}),a(N,{job:Ka}),a(ke,{name:l("knight-count"),remark:fg()}),a(w,{submit:!0,icon:"shuffle",onClick:Hp,children:l("knight-draw-evenly")})]})}var sd=S(!1),Ja=new R("knight/puzzle",()=>sd.value?Zt.value:void 0,{about:()=>d.clues.value});function ld(t){_(()=>{Cr(),d.clues.value=mr(t),wr()})}async function ud(){sd.value=!0;let t=Object.entries((await Ja.run())?.clues??{});t.length>0&&ld(t)}var cd=h(()=>{let t=Ja.reply.value;if(!(!t||Object.keys(t.clues??{}).length>0))return t.reason??l("knight-puzzle-needless")}),Xs=new R("page/clues",()=>({board:"",clues:d.pasted.value})),pd=h(()=>Xs.failure.value?.code==="bad_board"),dd=new R("page/clues",()=>pd.value?{...Zt.value,clues:d.pasted.value}:void 0),fd=h(()=>pd.value?dd:Xs);async function md(){let t=await Xs.answer()??await dd.answer();!t||t.clues.length===0||_(()=>{d.width.value=t.width,d.height.value=t.height,d.holes.value=t.holes.join(",");let e=O(t.width*t.height).findLast(n=>!C.value.holes.has(n));d.start.value=re(e??0),ld(t.clues),kr()})}var hd=h(()=>{let{reply:t,failure:e}=fd.value;return t.value?.clues.length===0?l("knight-pasted-empty"):e.value}),gd=h(()=>{let t=fd.value.reply.value;return t&&mr(t.clues)===d.clues.value?t.reading:void 0});function vd(){let t=ye(null);pt(()=>t.current?.scrollIntoView({block:"nearest"}),[d.clues.value]);let e=qe.reply.value?.unique,n=[l("knight-puzzle-rules",{last:We.value}),e!==void 0&&l(e?"knight-one-solution":"knight-many-solutions"),gd.value];return a(de,{title:l("knight-puzzle"),children:[a("div",{class:"buttons",ref:t,children:[a(w,{primary:!0,icon:"hint",disabled:d.revealed.value,onClick:Dp,children:l("knight-hint")}),a(w,{onClick:Cr,children:l("knight-start-again")}),a(w,{onClick:Ip,children:l("knight-leave")})]}),a(N,{job:qe,retry:!0}),a(N,{job:bt}),a("div",{class:"switches",children:[a(nt,{label:l("knight-reveal"),value:d.revealed.value,onChange:qp}),["numbers","line","access"].map(o=>a(nt,{label:l(`knight-show-${o}`),...z(d[o])},o))]}),a("p",{class:"note",children:n.filter(Boolean).join(" ")})]})}function bd(){return a(te,{title:l("knight-new-puzzle"),children:[a(w,{submit:!0,icon:"shuffle",onClick:ud,children:l("knight-make-puzzle")}),a(N,{job:Ja}),a(Ve,{error:cd.value}),a(vt,{label:l("knight-pasted"),rows:5,placeholder:`. . . 12
. . . .
1 . . .`,error:hd.value,...z(d.pasted)}),a(w,{submit:!0,disabled:d.pasted.value.trim()==="",onClick:md,children:l("knight-take-pasted")}),a("p",{class:"note",children:l("knight-pasted-note")})]})}var yd=25e4,wd=()=>C.value.width*C.value.height>yd,mg=new R("page/tour.svg",()=>{if(!wd())return d.run.value?De.reply.value?.moves===void 0?void 0:qs():qa.value?Gs(q.value.leaps):void 0}),hg=new R("page/sheet.svg",()=>V.value?yr.value:void 0),gg=new R("page/tour.svg",()=>qe.reply.value?.path?yr.value:void 0);function kd({surface:t}){let e=`${C.value.width}x${C.value.height}`;if(V.value){let o={caption:l("knight-sheet-puzzle"),name:`puzzle-${e}`,job:hg},r={caption:l("knight-sheet-solution"),name:`solution-${e}`,job:gg};return a(Ht,{sheets:[o,r],surface:t})}let n={caption:l("knight-sheet"),name:`tour-${e}`,job:mg,lack:wd()?l("knight-sheet-large",{most:yd}):l("knight-sheet-empty")};return a(Ht,{sheets:[n],surface:t})}var qt=9,Ya=class{constructor(e,n){this.pen=e;this.frame=n}pen;frame;colours=Wt.value;trail=q.value;board=this.trail.board;done=Math.min(L.done.value,this.trail.leaps);begun=X.value?-1:this.done;landed=L.position.value===this.done;x=e=>this.frame.left+(Te(this.board,e)+.5)*this.frame.cell;y=e=>this.frame.top+(ze(this.board,e)+.5)*this.frame.cell;free=e=>!this.board.holes.has(e)&&!this.trail.visited(e,this.begun);get knight(){let[{left:e,top:n,cell:o},{x:r,y:i}]=[this.frame,this.trail.place(L.position.value)];return{x:e+r*o,y:n+i*o}}inSight(e,n){let{left:o,top:r,cell:i,width:s,height:u}=this.frame,c=b=>Math.max(0,Math.floor(-b/i)-e),f=Math.min(this.board.width,Math.ceil((s-o)/i)+e),p=Math.min(this.board.height,Math.ceil((u-r)/i)+e);for(let b=c(r);b<p;b++)for(let y=c(o);y<f;y++)n(b*this.board.width+y,y,b)}};var Qs=[[0,122,140],[36,86,214],[128,58,186],[196,48,110],[204,84,0]],vg=new Uint32Array(new Uint8Array(O(256).flatMap(t=>[...to(Qs,t/255),255])).buffer),bg=v(new Uint32Array(new Uint8Array([30,30,34,255]).buffer),0),Za=class{constructor(e){this.trail=e;let{width:n,height:o,holes:r}=e.board;this.pen=ne(n,o),this.image=new ImageData(n,o),this.pixels=new Uint32Array(this.image.data.buffer);for(let i of r)this.pixels[i]=bg}trail;pen;image;pixels;shown=0;showing(e){if(e!==this.shown){let{squares:n}=this.trail,o=255/this.pixels.length;for(let r=this.shown;r<e;r++)this.pixels[v(n,r)]=v(vg,Math.floor(r*o));for(let r=e;r<this.shown;r++)this.pixels[v(n,r)]=0;this.pen.putImageData(this.image,0,0),this.shown=e}return this.pen.canvas}};var zr=O(48).map(t=>no(to(Qs,t/47))),xd=t=>Math.min(zr.length-1,Math.floor(t/We.value*zr.length)),el=t=>v(zr,xd(t));function _d(t){let{pen:e,done:n,trail:o}=t,{squares:r,numbers:i,leaps:s}=o,u=zr.map(()=>new Path2D),c=(b,y,g,E)=>{let G=v(u,xd(b));G.moveTo(t.x(y),t.y(y)),G.lineTo(g,E)};t.inSight(2,b=>{let y=v(i,b);if(y===0||y>n)return;let g=v(r,y);c(y,b,t.x(g),t.y(g))});let[f,p]=[v(r,0),v(r,n)];n<s&&c(n,p,t.knight.x,t.knight.y),e.lineWidth=Math.max(1.5,t.frame.cell/22),u.forEach((b,y)=>{e.strokeStyle=t.colours.line(v(zr,y)),e.stroke(b)}),n+1===We.value&&o.closes&&(e.setLineDash([e.lineWidth,2.5*e.lineWidth]),e.beginPath(),e.moveTo(t.x(p),t.y(p)),e.lineTo(t.x(f),t.y(f)),e.stroke(),e.setLineDash([]))}var tl=(t,e)=>[e*Math.max(1.85,.64*String(t).length+.55),e*1.85];function Sd(t,e,n,o,r,i){t.fillStyle=el(e),t.beginPath(),t.roundRect(n-r/2,o-i/2,r,i,i/2),t.fill()}function nl(t,e,n,o,r){Sd(t,e,n,o,...tl(e,r)),t.fillStyle="#fff",$e(t,String(e),n,o,r)}function $d(t){let{pen:e,trail:n,done:o}=t,{cell:r}=t.frame,i=Math.max(2,String(We.value).length),s=Math.min(Math.max(r*.25,11),r*1.15/i),u=d.numbers.value&&s>=8.5;!u&&d.line.value&&r<20||(e.font=we(s),t.inSight(0,c=>{if(!n.visited(c,o))return;let[f,p,b]=[v(n.numbers,c),t.x(c),t.y(c)];f===o+1&&t.landed||(u?nl(e,f,p,b,s):Sd(e,f,p,b,r/4,r/4))}))}var Md=new Path2D("M27 87h50v-5q0-5-5-6C75 50 72 27 51 20l-3-10-7 9-7-6-1 12C27 32 23 42 16 52q-3 7 5 10 6 2 9-4c5-3 12-4 17-10 0 11-13 14-15 28q-5 1-5 6z"),yg=new Path2D("M35.5 35l3-2M21.5 55l1-1.5M54 28c11 7 13 23 12 40M35 77h34");function Cd(t){let{pen:e,colours:n,done:o}=t,[{cell:r},{x:i,y:s}]=[t.frame,t.knight],u=Math.max(r<qt?22:28,r)*(1+.15*Math.sin(Math.PI*(L.position.value%1)));e.save(),e.translate(i-u/2,s-u/2),e.scale(u/100,u/100);let c=yt.horse.pixels.value;c?e.drawImage(c,4,4,92,92):(e.strokeStyle=n.paper,e.fillStyle=n.ink,e.lineWidth=5,e.stroke(Md),e.fill(Md),e.lineWidth=2.6,e.stroke(yg)),e.restore();let f=t.trail.leaps>0||V.value;if(!d.numbers.value||!t.landed||!f||r<qt)return;let p=Math.max(9,u/5),[b,y]=tl(o+1,p),g=E=>Math.max(u*.48-E/2,u*.05+E/2);e.font=we(p),nl(e,o+1,i+g(b),s+g(y),p)}function Ed(t,e){t.globalAlpha=e,t.fill(),t.globalAlpha=1}function Rd(t){let{pen:e,done:n,colours:o,trail:r}=t,{cell:i}=t.frame,s=d.access.value&&i>=16,c=Ie.value==="walk"&&!L.playing.value&&t.landed&&!X.value&&!d.revealed.value?r.onward(v(r.squares,n),n):[],f=b=>nr(e,t.x(b),t.y(b),i*(s?.33:.17));(yt.light.pixels.value??yt.dark.pixels.value)&&(e.fillStyle=o.paper,t.inSight(0,b=>{if(c.includes(b))f(b);else if(s&&t.free(b))nr(e,t.x(b),t.y(b),Math.max(7,i*.23));else return;e.fill()})),e.strokeStyle=e.fillStyle=o.accent,e.lineWidth=Math.max(1.5,i/28);for(let b of c)f(b),e.stroke(),Ed(e,.22);if(!s)return;let p=Math.max(10,i*.3);e.font=we(p,500),e.fillStyle=o.ink,t.inSight(0,b=>{t.free(b)&&$e(e,String(r.onward(b,t.begun).length),t.x(b),t.y(b),p)})}function ol(t){let[{pen:e},{cell:n}]=[t,t.frame],o=Math.max(2,n);e.fillStyle=t.colours.signal;for(let r of Xt.value){let[i,s]=[t.x(r)-o/2,t.y(r)-o/2];e.globalAlpha=n<qt?1:.3,e.fillRect(i,s,o,o),e.globalAlpha=1,!(n<qt)&&(e.beginPath(),e.moveTo(i,s),e.lineTo(i+o*.4,s),e.lineTo(i,s+o*.4),e.fill())}}function wg(t){let[{pen:e},n]=[t,t.frame.cell*.3];e.beginPath(),t.inSight(0,o=>{if(!t.free(o))return;let[r,i]=[t.x(o),t.y(o)];for(let s of[1,-1])e.moveTo(r-n,i-s*n),e.lineTo(r+n,i+s*n)}),e.globalAlpha=.55,e.stroke(),e.globalAlpha=1}function Td(t,e){let{pen:n,colours:o,x:r,y:i}=t,s=Math.max(qt,t.frame.cell),u=p=>{n.beginPath(),n.roundRect(r(p)-s*.45,i(p)-s*.45,s*.9,s*.9,s/9),n.stroke()};n.fillStyle=n.strokeStyle=o.signal,n.lineWidth=Math.max(2,s/18);let f=(V.value?qe.reply.value:bt.reply.value??De.reply.value)?.squares?.flatMap(p=>ue(t.board,p)??[]);for(let p of f??($r.value?[$r.value.clue.square]:[]))u(p),Ed(n,.25);rt.value!==void 0&&la(n,r(rt.value)+s*.05,i(rt.value)-s/2,s/2),Gp.value&&t.frame.cell>=qt&&wg(t),n.strokeStyle=o.accent,Mr.value!==void 0&&u(Mr.value),n.strokeStyle=o.ink,e!==void 0&&u(e)}function zd(t){let{pen:e,colours:n,trail:o,done:r}=t,{cell:i}=t.frame,s=i*(i<28?.92:.7),u=Math.min(s*.56,s*1.4/String(We.value).length);e.font=we(u,700);for(let{square:c,step:f}of Lt.value){let p=!X.value&&f<=r+1&&v(o.numbers,c)===f;if(p&&f===r+1&&t.landed)continue;let[b,y]=[t.x(c),t.y(c)],g=!X.value&&f===r+2;e.beginPath(),e.roundRect(b-s/2,y-s/2,s,s,s/10),e.fillStyle=p?el(f):n.paper,e.fill(),e.strokeStyle=g?n.accent:n.ink,e.lineWidth=Math.max(1,i/(g?16:36)),e.stroke(),e.fillStyle=p?"#fff":e.strokeStyle,$e(e,String(f),b,y,u)}}var rl;function Pd(t,e){let{pen:n,frame:o,board:r}=t,[i,s]=[Math.max(o.left,Be),Math.max(o.top,0)],u=Math.min(o.left+r.width*o.cell,o.width-Be),c=Math.min(o.top+r.height*o.cell,o.height-Be);n.clearRect(0,0,o.width,o.height),n.lineCap=n.lineJoin="round",n.save(),n.beginPath(),n.roundRect(i,s,u-i,c-s,Math.min(8,o.cell/5)),n.clip(),n.fillStyle=t.colours.light,n.fill(),o.cell<qt?(kg(t),ol(t)):(xg(t),ol(t),d.line.value&&_d(t),$d(t),Rd(t),zd(t)),Td(t,e),n.restore();let{x:f,y:p}=t.knight;!X.value&&f>=i&&f<=u&&p>=s&&p<=c&&Cd(t),_g(t,i,s,u,c)}function kg({pen:t,trail:e,board:n,done:o,frame:{left:r,top:i,cell:s}}){rl?.trail!==e&&(rl=new Za(e)),t.imageSmoothingEnabled=s<1,t.drawImage(rl.showing(o+1),r,i,n.width*s,n.height*s)}function xg(t){let{pen:e,board:n,colours:o}=t,{left:r,top:i,cell:s}=t.frame,[u,c]=[yt.light.pixels.value,yt.dark.pixels.value];e.fillStyle=o.dark,t.inSight(0,(f,p,b)=>{let[y,g]=[Math.round(r+p*s),Math.round(i+b*s)],[E,G]=[Math.round(r+(p+1)*s)-y,Math.round(i+(b+1)*s)-g],U=wa(n,p,b),J=U?c:u;n.holes.has(f)?(e.fillStyle=o.hole,e.fillRect(y,g,E,G),e.fillStyle=o.dark):J?e.drawImage(J,y,g,E,G):U&&e.fillRect(y,g,E,G)})}function _g(t,e,n,o,r){let{pen:i,board:s,frame:u}=t,c=p=>[1,2,5,10,20,50,100,200].find(b=>b*u.cell>=p)??500;i.fillStyle=t.colours.label,i.font=we(12,500);for(let p=0,b=c(s.width>26?32:14);p<s.width;p+=b){let y=t.x(p);y>=e&&y<=o&&$e(i,So(p),y,r+Be/2,12)}let f=s.height>99?9:12;i.font=we(f,500);for(let p=c(18),b=p;b<=s.height;b+=p){let y=t.y((s.height-b)*s.width);y>=n&&y<=r&&$e(i,String(b),e-Be/2,y,f)}}var Ad=t=>Xt.value.has(t)&&(Ie.value==="start"||Ie.value==="walk"&&d.walk.value==="");function Od(t){Ad(t)?Zs(t):Ie.value==="walk"?Ha(t):Ie.value==="start"?qn(t):Ie.value==="holes"?Vs([t],!C.value.holes.has(t)):Er(t===rt.value?void 0:t)||vn.say(()=>l("knight-end-on-start"))}var Xa=class extends io{camera=new Ba(this.size);pen=Ki(this.canvas);moved=S();cursor=h(()=>this.moved.value?.on===this.anchor.value?this.moved.value.square:Oe.value);anchor=h(()=>`${C.value.width} ${C.value.height} ${Oe.value}`);constructor(){super();let{canvas:e,camera:n}=this;To(e,{tap:o=>{let r=n.squareUnder(o);this.moved.value=void 0,r!==void 0&&Od(r)},stroke:o=>this.stroke(o),look:(o,r)=>n.pan(o,r),pinch:(o,{x:r,y:i})=>n.zoom(o,r,i),hover:o=>this.hover(o&&n.squareUnder(o))}),e.addEventListener("wheel",o=>this.wheel(o),{passive:!1}),this.keepKnightInView()}draw(){let[e,{density:n}]=[this.camera.frame.value,this];so(this.canvas,e.width*n,e.height*n),this.pen.setTransform(n,0,0,n,0,0),Pd(new Ya(this.pen,e),this.keyed.value?this.cursor.value:void 0)}press(e){let n=lt[e];if(n){let o=ot(C.value,this.cursor.value,n)??this.cursor.value;Ie.value==="walk"&&Ks(o)?this.moved.value=void 0:this.moved.value={square:o,on:this.anchor.value},this.camera.reveal(o)}else if(/^[0-7]$/.test(e)){let o=ot(C.value,Oe.value,v(gn,Number(e)));o!==void 0&&!X.value&&Ha(o)}else if(e==="Enter"||e===" ")Od(this.cursor.value);else if(e==="Escape"&&this.cursor.value!==Oe.value)this.moved.value=void 0;else if(e==="Backspace")L.back();else if(e==="+"||e==="=")this.camera.zoom(1.5);else if(e==="-")this.camera.zoom(1/1.5);else return!1;return!0}keepKnightInView(){let e;F(()=>{Pt(d.step);let n=e===Ke.value&&!L.playing.peek();e=Ke.value,pe(()=>n&&d.centre.value!==""&&this.camera.reveal(Oe.value))})}stroke(e){let{camera:n}=this,o=n.squareUnder(e),r=e;if(o!==void 0){if(Ie.value==="holes"){let i=!C.value.holes.has(o);return{move:s=>{let[u,c]=[s.x-r.x,s.y-r.y],f=1+Math.floor(2*Math.hypot(u,c)/n.frame.value.cell),p=b=>n.squareUnder({x:r.x+u*b/f,y:r.y+c*b/f})??[];Vs(O(f+1).flatMap(p),i),r=s}}}if(!(Ie.value!=="walk"||o!==Oe.value||X.value))return{move:i=>r=i,end:i=>{let s=n.squareUnder(r);i&&s!==void 0&&Ha(s)}}}}hover(e){let n=e!==void 0&&(Ie.value!=="walk"||Ad(e)||Js(e)||q.value.onward(Oe.value,K.value).includes(e));this.canvas.style.cursor=n?"pointer":this.camera.zoomed.value?"grab":""}wheel(e){if(!e.ctrlKey&&d.cell.value===0&&this.camera.frame.value.cell>=32)return;e.preventDefault();let n=e.deltaY*(e.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:30);this.camera.zoom(Math.exp(-n*(e.ctrlKey?.01:.003)),e.offsetX,e.offsetY)}};var Qa=ln(()=>new Xa);function Sg(){return a(T,{children:[!V.value&&a(Y,{label:l("knight-tool"),unlabelled:!0,options:Tp.map(t=>[t,l(`knight-tool-${t}`)]),...z(Ls)}),a("div",{class:"buttons",children:[a(w,{icon:"minus",label:l("knight-zoom-out"),onClick:()=>Qa()?.camera.zoom(1/1.6)}),a(w,{icon:"plus",label:l("knight-zoom-in"),onClick:()=>Qa()?.camera.zoom(1.6)}),a(w,{icon:"fit",label:l("knight-fit"),onClick:kr})]})]})}function $g(){return a(T,{children:[a(po,{surface:Qa(),label:l("knight-board")}),a(Jp,{}),a(co,{player:L,noun:l("knight-leap"),speeds:Ia})]})}function Mg(){let t=[["← ↑ → ↓",l("knight-key-arrows")],["0 … 7",l("knight-key-code")],["Enter",l("knight-key-tool")],["+ −",l("knight-key-zoom")]];return a(ft,{label:l("knight-stage"),stage:a($g,{}),tools:a(Sg,{}),children:[V.value?a(vd,{}):a(T,{children:[a(td,{}),a(nd,{}),a(od,{})]}),a(bd,{}),a(rd,{}),!V.value&&a(id,{}),a(kd,{surface:Qa()}),a(ro,{keys:t})]})}var Fd={name:"knight",history:Yt,View:Mg};var Qt=["front","back","top","right","bottom","left"],Ao={r:[1,0],u:[0,-1],l:[-1,0],d:[0,1]},Nn={r:"right",u:"up",l:"left",d:"down"},ei=/^[udlr]{0,100000}$/,en=t=>Array.from(t);function al(t,e){let{front:n,back:o,top:r,right:i,bottom:s,left:u}=t;return e==="r"?{...t,right:r,bottom:i,left:s,top:u}:e==="l"?{...t,left:r,bottom:u,right:s,top:i}:e==="u"?{...t,back:r,bottom:o,front:s,top:n}:{...t,front:r,bottom:n,back:s,top:o}}var ti=t=>en("ruld").find(e=>String(Ao[e])===String(t));function Pr(t,e){let n=new Map([["1 2",{top:1,front:2,right:3,left:4,back:5,bottom:6}]]);for(let o of n.values())for(let r of[al(o,"r"),al(o,"u")])n.set(`${r.top} ${r.front}`,r);return n.get(`${t} ${e}`)}var il=(t,e,n)=>en("ruld").find(o=>ot(t,e,Ao[o])===n),ni=(t,e)=>e.map((n,o)=>o>0?il(t,v(e,o-1),n):"").join("");function sl(t,e,n,o){let r=ot(t,n.square,Ao[o]);return r!==void 0&&e(n,r)?{square:r,die:al(n.die,o)}:void 0}function Ld(t,e,n,o){let r=[n];for(let i of en(o)){let s=sl(t,e,v(r,r.length-1),i);if(!s)break;r.push(s)}return r}function oi({die:t,marked:e}){return a("dl",{class:"faces","aria-label":l("die-faces"),children:Qt.map(n=>a("div",{class:n===e?"marked":void 0,style:{gridArea:n},children:[a("dt",{children:l(`die-side-${n}`)}),a("dd",{children:t[n]})]},n))})}var ae=30,Dd=[1,2,3,5,10,20],Fo=class{constructor(e,n){this.course=e;this.link=n;this.player=new cn(n.step,n.speed)}course;link;player;stops=h(()=>{let{size:e,rule:n,first:o}=this.course.value;return Ld(e,n,o,this.link.walk.value)});here=h(()=>v(this.stops.value,Math.min(this.link.step.value,this.stops.value.length-1)));last=h(()=>this.link.walk.value[this.link.step.value-1]);track=h(()=>this.stops.value.slice(0,this.link.step.value+1).map(({square:e})=>e));onward=h(()=>en("ruld").flatMap(e=>this.next(e)?.square??[]));roll(e){if(!this.next(e))return!1;let n=this.link.step.value;return _(()=>{this.link.walk.value=this.link.walk.value.slice(0,n)+e,this.player.extend(n+1)}),!0}take(e,n=0){_(()=>{this.link.walk.value=e,this.player.load(e.length,n)})}restore(){let e=this.link.walk.value;return this.take(e.slice(0,this.stops.value.length-1),this.link.step.value),this.link.walk.value===e?[]:["walk"]}next(e){return sl(this.course.value.size,this.course.value.rule,this.here.value,e)}};function Cg(t){let{last:e,player:n}=t.walk,o=e.value&&{tone:"plain",text:t.tell(e.value)};return n.playing.value&&n.step.value<n.length.value?o:t.verdict()??(t.editing.value?void 0:o)}function Eg({game:t}){let[e,n]=[Cg(t),t.notice.text.value],o=e?.tone??"plain";return a("div",{class:`status ${o}`,role:"status","aria-label":l("die-status"),"aria-live":t.walk.player.playing.value?"off":"polite",children:[o!=="plain"&&a(Fe,{name:o}),a("span",{children:[e&&a("span",{class:"news",children:e.text}),e&&n&&" ",n?a("span",{class:"refusal",children:n}):!e&&t.advice()]})]})}function ri({game:t,table:e}){return Et(n=>{let o=e||n.target instanceof HTMLInputElement?void 0:ti(lt[n.key]);return o&&t.roll(o),o!==void 0}),a(T,{children:[a(po,{surface:e,label:l("die-in-3d")}),a(Eg,{game:t}),a(co,{player:t.walk.player,noun:l("die-roll"),speeds:Dd})]})}function ai({game:t,children:e}){return a(T,{children:[e,!t.editing.value&&a("div",{class:"buttons rolls",children:en("ludr").map(n=>a(w,{submit:!0,icon:Nn[n],label:l(`die-roll-${Nn[n]}`),onClick:()=>t.roll(n)},n))})]})}function ii(){return a(ro,{keys:[["← ↑ → ↓",l("die-key-arrows")],["Enter",l("die-key-enter")]]})}import{BoxGeometry as jd,InstancedMesh as Ag,Matrix4 as Fg,Mesh as Wd,MeshBasicMaterial as Hd,MeshLambertMaterial as Lg,Plane as Dg,PlaneGeometry as Ig,Quaternion as qg,Vector3 as nn}from"./three.js";var Un=.4,fe=100,si=class{constructor(e,n){this.pen=e;this.size=n;let o=e.canvas.width/((n.width+2*Un)*fe);e.setTransform(o,0,0,o,Un*fe*o,Un*fe*o),e.lineCap=e.lineJoin="round",e.fillStyle=this.colours.rim,e.fillRect(-fe,-fe,(n.width+2)*fe,(n.height+2)*fe)}pen;size;colours=Wt.value;x=e=>(Te(this.size,e)+.5)*fe;y=e=>(ze(this.size,e)+.5)*fe;squares(e){let{pen:n,size:o,colours:r}=this;for(let i of O(o.width*o.height)){let s=wa(o,Te(o,i),ze(o,i));n.fillStyle=e(i)??(s?r.dark:r.light),n.beginPath(),n.roundRect(this.x(i)-48.5,this.y(i)-48.5,97,97,6),n.fill()}}names(e,n){let{pen:o,size:r}=this;o.fillStyle=this.colours.rimInk,o.font=we(24,500);let i=Un*fe/2;for(let s of O(r.width))$e(o,e(s),(s+.5)*fe,r.height*fe+i,24);for(let s of O(r.height))$e(o,n(s),-i,(s+.5)*fe,24)}write(e,n,o,r,i=0,s=0){let u=Math.min(o,135/n.length);this.pen.font=we(u),this.pen.fillStyle=r,$e(this.pen,n,this.x(e)+i,this.y(e)+s,u)}outline(e,n,o,r=!1){let{pen:i}=this;i.strokeStyle=n,i.lineWidth=o,i.setLineDash(r?[9,13]:[]),i.beginPath(),i.roundRect(this.x(e)-44,this.y(e)-44,88,88,10),i.stroke(),i.setLineDash([])}track(e){let{pen:n}=this,o=new Path2D;e.slice(1).forEach((r,i)=>{let s=v(e,i),[u,c]=[(this.x(r)-this.x(s))/fe,(this.y(r)-this.y(s))/fe],f=(p,b)=>[this.x(s)+u*p-c*b,this.y(s)+c*p+u*b];o.moveTo(...f(30,11)),o.lineTo(...f(70,11)),o.moveTo(...f(61,3)),o.lineTo(...f(70,11)),o.lineTo(...f(61,19))});for(let[r,i]of[[this.colours.paper,10],[this.colours.accent,5.5]])n.strokeStyle=r,n.lineWidth=i,n.stroke(o)}};import{Group as Rg,Mesh as ll,MeshBasicMaterial as qd,MeshLambertMaterial as Tg,PlaneGeometry as Bd,Quaternion as zg,RoundedBoxGeometry as Pg,Vector3 as Og}from"./three.js";var tn=.7,Id={front:[0,0],back:[0,2],top:[-1,0],right:[0,1],bottom:[1,0],left:[0,-1]},ul=(t,e)=>new zg().setFromAxisAngle(new Og(Ao[t][1],0,-Ao[t][0]),e*Math.PI/2);function Nd(t){let e=new Rg().add(new ll(new Pg(tn,tn,tn,4,.09),new Tg({color:"#e8492f"})));for(let n of Qt){let o=ne(128,128),r=Jt(o.canvas),i=new ll(new Bd(tn*.86,tn*.86).translate(0,0,tn/2+.004),new qd({map:r,transparent:!0}));i.rotation.set(Id[n][0]*Math.PI/2,Id[n][1]*Math.PI/2,0),e.add(i),F(()=>{o.clearRect(0,0,128,128),o.fillStyle="#fff",t(o,n),r.needsUpdate=!0})}return e}var cl=(t,e)=>new ll(new Bd(e,e).rotateX(-Math.PI/2),new qd({transparent:!0,map:Jt(t.canvas)}));function Ud(){let t=ne(64,64);t.fillStyle="#00000009";for(let e of O(14))t.beginPath(),t.roundRect(e+2,e+2,60-2*e,60-2*e,18-e),t.fill();return cl(t,1.6*tn)}var li=.3,Bg=new nn(0,1,0),pl=new nn(0,2.8,1).normalize(),Ng=16;function Ug(){let t=ne(128,128);t.roundRect(10,10,108,108,12);for(let[n,o]of[["#fff",18],["#111",9]])t.strokeStyle=n,t.lineWidth=o,t.stroke();let e=cl(t,1.04);return e.material.depthTest=!1,e.renderOrder=1,e}var Lo=class extends zo{constructor(n){super();this.game=n;this.die=Nd((o,r)=>n.paintFace(o,n.walk.course.value.first.die[r])),this.camera.fov=Ng,this.walls.frustumCulled=!1,this.scene.add(this.floor,this.slab,this.walls,this.shadow,this.die,this.mark),this.canvas.style.cursor="pointer",To(this.canvas,{tap:o=>this.tap(o),stroke:o=>this.stroke(o)})}game;pen=ne(1,1);picture=Jt(this.pen.canvas);floor=new Wd(new Ig().rotateX(-Math.PI/2),new Hd({map:this.picture}));slab=new Wd(new jd,new Hd);walls=new Ag(new jd(.94,li,.94),new Lg,ae**2);die;shadow=Ud();mark=Ug();pointed=S();get board(){return this.game.walk.course.value.size}get cursor(){let n=this.pointed.value;return n!==void 0&&n<this.board.width*this.board.height?n:this.game.walk.here.value.square}middleOf(n,o){let{board:r}=this;return new nn(Te(r,n)+.5-r.width/2,o,ze(r,n)+.5-r.height/2)}laid=h(()=>{let[n,o]=[this.board.width+2*Un,this.board.height+2*Un],r=2*Math.floor(Math.min(72,900/Math.max(n,o)));return so(this.pen.canvas,n*r,o*r)&&this.picture.dispose(),this.game.paintFloor(new si(this.pen,this.board)),this.picture.needsUpdate=!0,{width:n,height:o}});attitudes=h(()=>{let n=[new qg];for(let o of en(this.game.walk.link.walk.value))n.push(ul(o,1).multiply(v(n,n.length-1)));return n});arrange(){let{width:n,height:o}=this.laid.value;this.floor.scale.set(n,1,o),this.slab.scale.set(n,.22,o),this.slab.position.y=-.13,this.slab.material.color.set(Wt.value.slab),this.walls.material.color.set(Wt.value.wall),this.walls.count=this.game.walls.value.length,this.game.walls.value.forEach((r,i)=>{this.walls.setMatrixAt(i,new Fg().setPosition(this.middleOf(r,li/2)))}),this.walls.instanceMatrix.needsUpdate=!0,this.mark.visible=this.keyed.value&&this.game.editing.value,this.mark.position.copy(this.middleOf(this.cursor,this.game.walls.value.includes(this.cursor)?li:0)),this.placeDie(),this.frame(n/2,o/2)}placeDie(){let{stops:n,player:o,link:r}=this.game.walk,i=Math.min(o.done.value,n.value.length-1),s=ho(o.position.value%1),[u,c]=[v(n.value,i),n.value[i+1]],f=tn*Math.SQRT1_2*Math.sin(Math.PI/2*(s+.5));this.die.position.copy(this.middleOf(u.square,f)),this.die.quaternion.copy(v(this.attitudes.value,i)),c&&(this.die.position.lerp(this.middleOf(c.square,f),s),this.die.quaternion.premultiply(ul(v(r.walk.value,i),s))),this.shadow.position.copy(this.die.position).setY(.01)}frame(n,o){let{camera:r}=this,i=new nn(0,0,o*.04),s=Math.tan(r.fov*Math.PI/360)*.985,u=pl.clone().cross(new nn(1,0,0)),f=[new nn(n,-.25,o),new nn(n,0,-o),new nn(0,1,.6-o)].map(p=>{let b=p.sub(i);return b.dot(pl)+Math.max(b.x/r.aspect,Math.abs(b.dot(u)))/s});r.position.copy(i).addScaledVector(pl,Math.max(14,...f)),r.lookAt(i),r.near=r.position.length()/3,r.updateProjectionMatrix()}press(n){let{game:o,board:r}=this,i=lt[n],s=ti(i);if(o.editing.value&&i)this.pointed.value=ot(r,this.cursor,i)??this.cursor;else if(o.editing.value&&(n==="Enter"||n===" "))o.edit(this.cursor);else if(s)o.roll(s);else if(n==="Backspace")o.walk.player.back();else return!1;return!0}squareUnder(n){let[o,r]=[li,0].map(i=>{let s=this.sight(n).intersectPlane(new Dg(Bg,-i),new nn);if(s)return st(this.board,Math.floor(s.x+this.board.width/2),Math.floor(s.z+this.board.height/2))});return o!==void 0&&this.game.walls.value.includes(o)?o:r}stroke(n){if(!this.game.editing.value)return;let o,r,i=s=>{let u=this.squareUnder(s);u===void 0||u===r||(this.pointed.value=r=u,(o??=this.game.drag(u))(u))};return i(n),{move:i}}tap(n){let{game:o,board:r}=this,[i,s]=[o.walk.here.value.square,this.squareUnder(n)];if(s===void 0)return;if(o.editing.value){this.pointed.value=s,o.edit(s);return}let u=ot(r,i,[Math.sign(Te(r,s)-Te(r,i)),Math.sign(ze(r,s)-ze(r,i))]),c=il(r,i,u??i);c?o.roll(c):o.notice.say(()=>l("die-not-in-line"))}};var[Do,jn]=["0","*"],dl=1e4,fl=["play","home","wall","star","number"],Or={name:I("MAZE",/^\S[^\r\n]{0,79}$/),grid:I("6*61*/2**4*/3*1*4/36**2/32*56",new RegExp(`^[0-6*]{1,${ae}}(?:/[0-6*]{1,${ae}}){0,${ae-1}}$`)),row:W(1,1,ae),column:W(1,1,ae),top:W(1,1,6),front:W(2,1,6),walk:I("",ei),step:ge(W(0,0,1e5)),speed:ge(W(3,1,100)),tool:A(ge(Me(...fl))),brush:A(ge(W(1,1,6))),columns:A(W(5,2,ae)),rows:A(W(5,2,ae)),rolls:A(W(0,0,dl)),typed:A(I()),chosen:A(W(0,0,Number.MAX_SAFE_INTEGER)),own:A(se())},k=un(Or),Bt=new Rt(Or,()=>[...Vd(),...ce.restore()]),ml=new Tt(Bt),Ar=h(()=>k.grid.value.split("/")),Ne=h(()=>({width:v(Ar.value,0).length,height:Ar.value.length})),on=h(()=>Ar.value.join("")),Fr=h(()=>st(Ne.value,k.column.value-1,k.row.value-1)??0),Gd=h(()=>O(on.value.length).filter(t=>on.value[t]===Do&&t!==Fr.value)),ce=new Fo(h(()=>{let t=Pr(k.top.value,k.front.value);if(!t)throw new Error("the top and the front are not neighbours");let[e,n]=[{square:Fr.value,die:t},on.value],o=(r,i)=>(r===e||r.square!==e.square)&&(n[i]===jn||n[i]===String(r.die.top));return{size:Ne.value,rule:o,first:e}}),k),Io=h(()=>k.step.value>0&&ce.here.value.square===Fr.value),yn=h(()=>{let{width:t,height:e}=Ne.value,n=[e,t,k.row.value,k.column.value,k.top.value,k.front.value].join(" "),o=Mo(Ne.value,r=>v(on.value,r).replace(jn,"-1").padStart(2)," ");return`${k.name.value}
${n}
${o}END
`}),ui=t=>[ze(Ne.value,t)+1,Te(Ne.value,t)+1];function Vd(){let t=[];Ar.value.some(e=>e.length!==Ne.value.width)&&(k.grid.value=Or.grid.initial,t.push("grid"));for(let[e,n]of[["row",Ne.value.height],["column",Ne.value.width]])k[e].value>n&&t.push(e),k[e].value=Math.min(k[e].value,n);return Pr(k.top.value,k.front.value)||(k.front.value=[1,6].includes(k.top.value)?2:1,t.push("front")),t}function qo(t){let e=yn.value;_(()=>{t(),Vd(),yn.value!==e&&(k.own.value=!1,ce.take(""))})}function Kd(t,e,n){k.grid.value=O(e).map(o=>O(t).map(r=>n(r,o)).join("")).join("/")}var Jd=({width:t,height:e})=>qo(()=>Kd(t,e,(n,o)=>Ar.value[o]?.[n]??Do));function hl(t){let[{width:e,height:n},o]=[Ne.value,k.tool.value],r=o==="wall"?Do:o==="star"?jn:String(k.brush.value);qo(()=>{o==="home"?[k.row.value,k.column.value]=ui(t):Kd(e,n,(i,s)=>s*e+i===t?r:v(on.value,s*e+i))})}function ci(t,{grid:e,row:n,column:o,top:r,front:i}){qo(()=>{k.tool.value="play",k.name.value=Or.name.read(t)??Or.name.initial,k.grid.value=e.map(s=>s.map(u=>u<0?jn:u).join("")).join("/"),[k.row.value,k.column.value,k.top.value,k.front.value]=[n,o,r,i]})}var jg=1<<20,Lr=new R("page/mazes",()=>k.typed.value.trim()===""?void 0:{maze:k.typed.value},{when:()=>Bt.shown.value});function pi(t){if("fault"in t)return t.fault;let{grid:e}=t.maze;return Math.max(e.length,v(e,0).length)>ae?l("maze-too-large",{name:t.name,most:ae}):void 0}function Yd(t){let e=Lr.reply.value?.[t];_(()=>{e&&"maze"in e&&!pi(e)&&ci(e.name,e.maze),k.chosen.value=t,k.own.value=!0})}function gl(t,e,n=k.chosen.value){_(()=>{k.typed.value=t,k.own.value=!0});let o=Lr.answer().then(i=>{if(Ct.delete(r),!i||!k.own.value)return;let s=i.findIndex(u=>!pi(u));at(e,()=>Yd(n>=0&&n<i.length?n:Math.max(0,s)))}),r=()=>o;Ct.add(r)}function Wg({all:t}){let e=kt();return a("div",{class:"field",children:[a("label",{class:"label",for:e,children:l("maze-choose",{count:t.length})}),a("select",{id:e,value:k.own.value?k.chosen.value:"",onChange:n=>Yd(Number(n.currentTarget.value)),children:[!k.own.value&&a("option",{value:"",disabled:!0}),t.map((n,o)=>a("option",{value:o,children:[o+1,". ","name"in n?n.name:l("maze-unreadable")]},o))]})]})}function Zd(){let t=et();async function e(s){let u=b=>t.value={of:Bt.state.value,why:b},{name:c}=s;if(s.size>jg){u(()=>l("maze-file-too-large",{name:c}));return}let f=await jt(Fu(s)),p={};f===void 0?u(()=>l("maze-file-not-text",{name:c})):f.trim()===""?u(()=>l("maze-file-empty",{name:c})):at(p,()=>gl(f,p,-1))}let n=Lr.latest.value,o=n&&"reply"in n?n.reply:[],r=o[k.chosen.value],i=Lr.failure.value??(r&&pi(r))??o.map(pi).find(Boolean);return a(te,{title:l("maze-file"),children:[a("div",{class:"buttons",children:[a(oo,{label:l("maze-open"),onFile:e}),a(w,{submit:!0,icon:"download",onClick:()=>lo("maze.txt",new Blob([yn.value],{type:"text/plain"})),children:l("maze-save")})]}),a(Ve,{error:t.value?.of===Bt.state.value?t.value.why():void 0}),o.length>1&&a(Wg,{all:o}),a(vt,{label:l("maze-text"),rows:9,value:k.own.value?k.typed.value:yn.value,onChange:gl,error:k.own.value?i:void 0}),k.own.value&&Lr.failure.value?.status==="error"&&a(w,{onClick:()=>gl(k.typed.value,{}),children:l("try-again")})]})}var fi=()=>({maze:yn.value}),wn=new R("roll/maze/solve",fi,{when:()=>Bt.shown.value}),Dr=new R("roll/maze/solve",()=>({...fi(),path:ce.track.value.map(ui)})),vl=new R("roll/maze/new",()=>({board:`${k.columns.value}x${k.rows.value}`,min_rolls:k.rolls.value||void 0}),{about:()=>yn.value}),bl=new Tt(Bt),Xd=new R("page/maze.svg",fi),Qd=new R("page/maze-solution.svg",()=>wn.reply.value?.status==="impossible"?void 0:fi()),ef=t=>t.flatMap(([e,n])=>st(Ne.value,n-1,e-1)??[]),di=h(()=>ef(Dr.reply.value?.path??[])[k.step.value+1]);function Hg(){let{status:t,rolls:e=0}=Dr.reply.value??{};if(t==="impossible")return{tone:"bad",text:l("maze-dead-end")};if(di.value===void 0)return;let[n,o]=ui(di.value);return{tone:"good",text:l("maze-hint-at",{row:n,column:o,left:e-k.step.value})}}function tf(){let[t,{status:e,rolls:n}]=[k.step.value,wn.reply.value??{}];if(e==="impossible")return{tone:"bad",text:l("maze-no-solution")};if(k.tool.value==="play"){if(Io.value){let o=[l("maze-home",{rolls:t})];return n!==void 0&&o.push(n===t?l("maze-shortest"):l("maze-shorter",{rolls:n})),{tone:"good",text:o.join(" ")}}return Hg()??(ce.onward.value.length===0?{tone:"bad",text:l("maze-stuck")}:void 0)}}function nf(){k.tool.value="play",ce.player.seek(k.step.value),Dr.answer()}async function of(){let t=(await wn.answer())?.path;t&&_(()=>{k.tool.value="play",ce.take(ni(Ne.value,ef(t))),ce.player.play()})}async function rf(){let t=await vl.run();t&&(ci(t.name,t.maze),t.status==="gave_up"&&bl.say(()=>l("maze-too-short",{rolls:t.rolls})))}var Gg=["","4","08","048","0268","02468","023568"];function Vg({pen:t,x:e,y:n},o){t.beginPath();for(let r of O(10)){let[i,s]=[r*Math.PI/5,r%2===0?27:11.5];t.lineTo(e(o)+s*Math.sin(i),n(o)+2-s*Math.cos(i))}t.fill()}function Kg(t){let{pen:e,colours:n}=t;if(t.squares(o=>on.value[o]===Do?n.hole:void 0),t.names(o=>String(o+1),o=>String(o+1)),Array.from(on.value).forEach((o,r)=>{e.fillStyle=n.ink,o===jn?Vg(t,r):o!==Do&&t.write(r,o,46,n.ink)}),t.outline(Fr.value,n.signal,7),k.tool.value==="play"&&!ce.player.playing.value&&ce.player.done.value===k.step.value){let o=di.value;for(let r of ce.onward.value)t.outline(r,n.accent,r===o?11:4,r!==o)}t.track(ce.track.value)}function Jg(){if(k.tool.value==="play")return l("maze-advice-play");let{rolls:e,unique:n}=wn.reply.value??{},o=[l("maze-advice-edit",{pointer:Mt.value?"finger":"mouse"})];return e!==void 0&&o.push(l(n?"maze-one-shortest":"maze-many-shortest",{rolls:e})),o.join(" ")}var mi={walk:ce,walls:Gd,editing:h(()=>k.tool.value!=="play"),notice:ml,paintFloor:Kg,paintFace(t,e){for(let n of Array.from(v(Gg,e),Number))nr(t,64+35*(n%3-1),64+35*(Math.floor(n/3)-1),14),t.fill()},roll(t){ce.roll(t)||Io.value||ml.say(()=>l("maze-barred",{top:ce.here.value.die.top}))},edit:hl,drag:()=>hl,verdict:tf,tell(t){let{square:e,die:n}=ce.here.value;return l("maze-told",{number:k.step.value,way:l(`die-way-${Nn[t]}`),cell:v(on.value,e).replace(jn,"star"),top:n.top})},advice:Jg};var yl=[1,2,3,4,5,6],wl=t=>t.map(e=>[e,String(e)]),af=ln(()=>new Lo(mi));function Yg(){let t=fl.map(e=>[e,l(`maze-tool-${e}`)]);return a(ai,{game:mi,children:[a(Y,{label:l("die-tool"),unlabelled:!0,options:t,...z(k.tool)}),k.tool.value==="number"&&a(Y,{label:l("maze-brush"),unlabelled:!0,options:wl(yl),...z(k.brush)})]})}function Zg(){let{status:t,rolls:e}=wn.reply.value??{},n=t==="impossible";return a(de,{title:l("maze-trip"),children:[a("div",{class:"buttons",children:[a(w,{primary:!0,submit:!0,icon:"hint",disabled:n||Io.value,onClick:nf,children:l("maze-hint")}),a(w,{submit:!0,icon:"play",disabled:n,onClick:of,children:l("maze-watch")})]}),a("div",{class:"score",children:[a(ao,{label:l("maze-so-far"),children:k.step.value}),a(ao,{label:l("maze-fewest"),children:e??"–"}),a(oi,{die:ce.here.value.die,marked:"top"})]}),a(w,{disabled:k.walk.value==="",onClick:()=>ce.take(""),children:l("die-start-again")}),a(N,{job:wn,retry:!0}),a(N,{job:Dr})]})}function Xg(){let t=bl.text.value;return a(de,{title:l("maze-new"),children:[a("div",{class:"row",children:[a(Pe,{label:l("die-columns"),least:2,most:ae,...z(k.columns)}),a(Pe,{label:l("die-rows"),least:2,most:ae,...z(k.rows)}),a(Pe,{label:l("maze-least-rolls"),zero:l("maze-usual"),least:2,most:dl,...z(k.rolls)})]}),a(w,{submit:!0,icon:"shuffle",onClick:rf,children:l("maze-make")}),a(N,{job:vl}),a(ke,{name:l("maze-new"),remark:t===void 0?void 0:{tone:"bad",text:t}})]})}function Qg(){return a(te,{title:l("maze-edit"),children:[a("p",{class:"note",children:l("maze-edit-note")}),a("div",{class:"row",children:["width","height"].map(t=>a(Pe,{label:l(`maze-${t}`),least:1,most:ae,value:Ne.value[t],onChange:e=>Jd({...Ne.value,[t]:e})},t))}),a(Y,{label:l("maze-top"),options:wl(yl),value:k.top.value,onChange:t=>qo(()=>k.top.value=t)}),a(Y,{label:l("maze-front"),options:wl(yl.filter(t=>Pr(k.top.value,t))),value:k.front.value,onChange:t=>qo(()=>k.front.value=t)})]})}function ev(){let t=[{caption:l("maze-sheet"),name:"maze",job:Xd},{caption:l("maze-solution-sheet"),name:"maze-solution",job:Qd,lack:l("maze-no-solution")}];return a(ft,{label:l("die-stage"),stage:a(ri,{game:mi,table:af()}),tools:a(Yg,{}),children:[a(Zg,{}),a(Xg,{}),a(Qg,{}),a(Zd,{}),a(Ht,{sheets:t,surface:af()}),a(ii,{})]})}var sf={name:"maze",history:Bt,View:ev};var lf=1e9,xl=999,_l=["roll","start","end","wall","weight"],[hi,kl]=["x","1"],uf={width:W(8,1,ae),height:W(8,1,ae),start:I("e2",$o),end:I("e3",$o),faces:I("0,8,1,2,1,1",/^(?:(?:\d{1,9}|1000000000)(?:,(?!$)|$)){6}$/),squares:I("",/^(?:[a-z]+\d+\.(?:x|\d{1,3})(?:,|$))*$/),pay:Me("bottom","top"),heat:se(),walk:I("",ei),step:ge(W(0,0,1e5)),speed:ge(W(3,1,100)),tool:A(ge(Me(..._l))),brush:A(ge(W(5,0,xl)))},M=un(uf),Ir=new Rt(uf,()=>[...df(),...He.restore()]),gi=new Tt(Ir),_e=h(()=>({width:M.width.value,height:M.height.value})),qr=h(()=>ue(_e.value,M.start.value)??0),rn=h(()=>ue(_e.value,M.end.value)??0),cf=h(()=>M.squares.value.split(",").filter(Boolean).map(t=>t.split("."))),Bo=h(()=>new Map(cf.value.flatMap(([t="",e=""])=>{let n=ue(_e.value,t);return n===void 0?[]:[[n,e]]}))),kn=t=>Bo.value.get(t)===hi,Wn=t=>Number(Bo.value.get(t)??1),Sl=h(()=>[...Bo.value.keys()].filter(kn)),vi=h(()=>{let t=M.faces.value.split(",").map(Number);return Object.fromEntries(Qt.map((e,n)=>[e,v(t,n)]))}),He=new Fo(h(()=>{let t=new Set(Sl.value);return{size:_e.value,rule:(e,n)=>!t.has(n),first:{square:qr.value,die:vi.value}}}),M),$l=t=>BigInt(Wn(t.square)*t.die[M.pay.value]),Hn=h(()=>He.stops.value.slice(0,M.step.value+1).reduce((t,e)=>t+$l(e),0n)),Gn=h(()=>`${M.start.value} ${M.end.value} ${M.faces.value.replaceAll(","," ")}`),bi=h(()=>`${M.width.value}x${M.height.value}`);function pf(t){let e=[...t].filter(([,n])=>n!==kl).sort(([n],[o])=>n-o);M.squares.value=e.map(([n,o])=>`${At(_e.value,n)}.${o}`).join(",")}function df(){let t=["start","end"].filter(o=>ue(_e.value,M[o].value)===void 0);for(let o of t)M[o].value=o==="start"?"a1":At(_e.value,_e.value.width-1);let e=[...Bo.value].filter(([o,r])=>r!==hi||o!==qr.value&&o!==rn.value),n=e.length===cf.value.length;return pf(e),n?t:[...t,"squares"]}function Vn(t){let e=()=>[Gn.value,bi.value,M.squares.value].join(" "),n=e();_(()=>{t(),df(),e()!==n&&He.take("")})}var yi=(t,e)=>Vn(()=>M[t].value=At(_e.value,e)),ff=(t,e)=>Vn(()=>M.faces.value=Qt.map(n=>n===t?e:vi.value[n]).join(","));function Ml(t){let[e="",n="",...o]=t.split(" ");Vn(()=>{[M.start.value,M.end.value,M.faces.value]=[e,n,o.join(",")]})}function Cl(t){let e=M.tool.value,n=e==="wall"?hi:String(M.brush.value),o=Bo.value.get(t)===n?kl:n;return r=>{e==="start"||e==="end"?kn(r)||yi(e,r):o===hi&&(r===qr.value||r===rn.value)?gi.say(()=>l("roll-ends-stay-free")):(o!==kl||kn(r)===(e==="wall"))&&Vn(()=>pf(new Map(Bo.value).set(r,o)))}}function mf(t){let e=M.tool.value;e==="start"||e==="end"?yi(e,t):Cl(t)(t)}var hf=h(()=>{let t=M.pay.value;return M.squares.value===""?{pay:t,board:bi.value}:{pay:t,map:Mo(_e.value,e=>`${kn(e)?"#":Wn(e)},`,"")}}),gf=()=>({...hf.value,problem:Gn.value}),Kn=new R("roll/solve",()=>({...gf(),heat:!0,count_paths:!0}),{when:()=>Ir.shown.value}),vf=new R("page/roll.svg",()=>({...gf(),heat:M.heat.value})),El=new R("roll/new",()=>({...hf.value,min_rolls:M.width.value+M.height.value,time:1}),{about:()=>Gn.value});function bf(){let{reason:t,cost:e}=Kn.reply.value??{};if(t!==void 0)return{tone:"bad",text:t};if(M.tool.value!=="roll"||He.here.value.square!==rn.value||e===void 0)return;let[n,o]=[Ae(Hn.value),Hn.value-BigInt(e)];return o===0n?{tone:"good",text:l("roll-arrived-best",{paid:n})}:{tone:"bad",text:l("roll-arrived-over",{paid:n,over:Ae(o)})}}async function yf(){let t=(await Kn.answer())?.path?.flatMap(e=>ue(_e.value,e)??[]);t&&_(()=>{M.tool.value="roll",He.take(ni(_e.value,t)),He.player.play()})}async function wf(t){let e=Ke.value,n=await jt(Qn("roll/solve",{problem:t,board:bi.value,echo:!0}));if(Ke.value===e){if("failure"in n)return n.failure;Ml(n.reply.problem??Gn.value)}}async function kf(){let t=await El.run();t&&Ml(t.problem)}var tv=[[253,243,190],[161,218,180],[65,170,196],[34,94,168],[28,40,110]];function nv(t){let{pen:e,colours:n}=t,{width:o,height:r}=_e.value,i=(M.heat.value?Kn.reply.value?.heat?.flat():void 0)??[],s=i.filter(y=>y!==null),[u,c]=[Math.min(...s),Math.max(...s)],f=i.map(y=>y===null?void 0:(y-u)/Math.max(1,c-u));t.squares(y=>{let g=f[y];return kn(y)?n.hole:g===void 0?void 0:no(to(tv,g))}),t.names(So,y=>String(r-y));for(let y of O(o*r).filter(g=>!kn(g))){let[g,E]=[f[y],Wn(y)],G=g===void 0?n.ink:g>.58?"#fff":"#1b1d22";g!==void 0&&t.write(y,String(i[y]),32,G),E!==1&&(g===void 0?t.write(y,`×${E}`,36,G):t.write(y,`×${E}`,21,G,0,31))}t.outline(qr.value,n.accent,5,!0),t.outline(rn.value,n.signal,7),e.fillStyle=n.signal;let p=i.length===0&&Wn(rn.value)===1?.8*fe:.36*fe,b=p<fe/2?.24*fe:0;la(e,t.x(rn.value)-p/2+b,t.y(rn.value)-p/2-b,p),t.track(He.track.value)}var wi={walk:He,walls:Sl,editing:h(()=>M.tool.value!=="roll"),notice:gi,paintFloor:nv,paintFace(t,e){let n=String(e),o=Math.min(88,180/n.length);t.font=we(o,700),$e(t,n,64,64,o),/^[0689]*[69][0689]*$/.test(n)&&t.fillRect(38,68+o*.45,52,7)},roll(t){He.roll(t)||gi.say(()=>l("roll-blocked"))},edit:mf,drag:Cl,verdict:bf,tell(t){let e=He.here.value,[n,o]=[Wn(e.square),Ae($l(e))];return l("roll-told",{number:M.step.value,way:l(`die-way-${Nn[t]}`),square:At(_e.value,e.square),price:n===1?o:`${Ae(e.die[M.pay.value])} × ${n} = ${o}`,total:Ae(Hn.value)})},advice:()=>l(`roll-advice-${M.tool.value}`,{end:M.end.value,pay:M.pay.value,pointer:Mt.value?"finger":"mouse"})};var xf=ln(()=>new Lo(wi));function ov(){let t=_l.map(e=>[e,l(`roll-tool-${e}`)]);return a(ai,{game:wi,children:[a(Y,{label:l("die-tool"),unlabelled:!0,options:t,...z(M.tool)}),M.tool.value==="weight"&&a(Pe,{label:l("roll-weight"),least:0,most:xl,...z(M.brush)})]})}function rv(t,e){let n=Number(t.length>6?`1${t.slice(-6)}`:t);return l("roll-paths",{count:Ae(BigInt(t)),n,rolls:e})}function av(){let{cost:t,rolls:e,count:n,status:o}=Kn.reply.value??{};return a(de,{title:l("roll-cost"),children:[a("div",{class:"buttons",children:[a(w,{primary:!0,submit:!0,icon:"play",disabled:o==="impossible",onClick:yf,children:l("roll-watch")}),a(w,{disabled:M.walk.value==="",onClick:()=>He.take(""),children:l("die-start-again")})]}),a("div",{class:"score",children:[a(ao,{label:l("roll-so-far"),children:Ae(Hn.value)}),a(ao,{label:l("roll-best"),children:t===void 0?"–":Ae(t)}),a(oi,{die:He.here.value.die,marked:M.pay.value})]}),a("p",{class:"note",children:e!==void 0&&n!==void 0?rv(n,e):" "}),a(nt,{label:l("roll-heat"),...z(M.heat)}),M.heat.value&&a("p",{class:"note",children:l("roll-heat-note")}),a(N,{job:Kn,retry:!0})]})}function iv(){return a(de,{title:l("roll-problem"),children:[a("div",{class:"row",children:["start","end"].map(t=>a(Rr,{label:l(`roll-tool-${t}`),board:()=>_e.value,value:M[t].value,onChange:e=>{yi(t,e)}},t))}),a("div",{class:"row six",children:Qt.map(t=>a(Pe,{label:l(`die-side-${t}`),least:0,most:lf,value:vi.value[t],onChange:e=>ff(t,e)},t))}),a("div",{class:"line",children:[a(An,{label:l("roll-line"),value:Gn.value,accept:wf}),a(w,{icon:"shuffle",label:l("roll-random-problem"),onClick:kf,children:l("roll-random")})]}),a(N,{job:El})]})}function sv(){return a(te,{title:l("roll-rules"),children:[a("div",{class:"row",children:["width","height"].map(t=>a(Pe,{label:l(t==="width"?"die-columns":"die-rows"),least:1,most:ae,value:M[t].value,onChange:e=>Vn(()=>M[t].value=e)},t))}),a(Y,{label:l("roll-pay"),options:["bottom","top"].map(t=>[t,l(`roll-pay-${t}`)]),...z(M.pay)}),a(w,{disabled:M.squares.value==="",onClick:()=>Vn(()=>M.squares.value=""),children:l("roll-clear")})]})}function lv(){return a(ft,{label:l("die-stage"),stage:a(ri,{game:wi,table:xf()}),tools:a(ov,{}),children:[a(av,{}),a(iv,{}),a(sv,{}),a(Ht,{sheets:[{caption:l("roll-sheet"),name:"roll",job:vf}],surface:xf()}),a(ii,{})]})}var _f={name:"roll",history:Ir,View:lv};var No=1;function ki({name:t,history:e},n=e.query){return`#v${No}/${t}${n&&"?"}${n}`}function Sf(t,e,n){let[o,r]=[-1/0,!1];return()=>{if(r)return;let i=performance.now();o=Math.max(o,i-e*n)+n,r=!0;let s=()=>{r=!1,t()};o<=i?queueMicrotask(s):setTimeout(s,o-i)}}var xi=class{constructor(e){this.pages=e;this.page=S(e.find(({name:r})=>r===St("puzzle"))??e[0]),this.follow(location.hash);let n=Sf(()=>this.publish(),20,400),o=Sf(()=>this.save(),5,1e3);addEventListener("hashchange",r=>{this.follow(new URL(r.newURL).hash),n()}),F(()=>{Pt(this.page.value.history.state),n(),o()}),addEventListener("pagehide",()=>this.save()),document.addEventListener("visibilitychange",()=>this.save())}pages;page;complaint=S();opened=new Map;link(){return new URL(ki(this.page.value),location.href).href}show(e){this.publish(),this.open(e),history.pushState(null,"",this.link())}publish(){let e=ki(this.page.value);e!==location.hash&&history.replaceState(null,"",e),this.opened.set(this.page.value,e)}save(){let e=this.page.value,n={...e.history.store(),address:this.opened.get(e)},o=`v${No}/${e.name}`;$t(o,JSON.stringify(n))||$t(o,JSON.stringify({...n,past:[],future:[]})),$t("puzzle",e.name)}recall(e){try{let n=JSON.parse(St(`v${No}/${e.name}`)??"{}");return e.history.load({past:[],present:"",future:[],...n}),n.address}catch{e.history.load(void 0);return}}open(e,n){let o=this.opened.size===0;o||this.save(),_(()=>{this.opened.has(e)||this.opened.set(e,this.recall(e));for(let s of this.pages)s.history.shown.value=s===e;this.page.value=e;let r=o&&n?.address===this.opened.get(e),i=n&&!r?e.history.open(n.query):[];this.complaint.value=i.length>0?()=>l("link-unread",{parts:i.join(", ")}):void 0})}follow(e){let[,n,o,r=""]=/^#v(\d+)\/([^?]*)(?:\?(.*))?$/s.exec(e)??[],i=this.pages.find(s=>s.name===o);if(i&&Number(n)===No){this.open(i,{address:e,query:r});return}this.open(this.page.value),Number(n)>No?this.complaint.value=()=>l("link-newer",{version:String(n),known:No}):e.length>1&&(this.complaint.value=()=>l("link-foreign"))}};function uv({router:t}){let e=et();async function n(){let o=t.link();try{await navigator.clipboard.writeText(o),e.value=o,setTimeout(()=>e.value=void 0,2e3)}catch{t.complaint.value=()=>l("no-clipboard")}}return a(w,{icon:e.value?"good":"link",label:l("copy-link"),onClick:n,children:l(e.value?"copied":"copy-link")})}function $f({router:t}){let e=l(eo.value?"light-theme":"dark-theme");return a(T,{children:[a(uv,{router:t}),a("select",{"aria-label":l("language"),value:dt.value,onChange:n=>Su(n.currentTarget.value),children:$u.map(([n,o])=>a("option",{value:n,lang:n,children:o},n))}),a(w,{icon:eo.value?"sun":"moon",label:e,onClick:zu,children:he.value?e:void 0})]})}function Mf({pages:t,router:e}){let n=e.page.value,{history:o}=n;return Et(r=>{if(or(r)==="Ctrl+KeyZ")o.undo();else if(["Ctrl+KeyY","Ctrl+Shift+KeyZ"].includes(or(r)))o.redo();else return!1;return!0}),a("header",{children:[a("span",{class:"brand",children:[a("img",{src:"icon.svg",alt:"",width:28,height:28}),a("span",{children:"gambol"})]}),a("nav",{"aria-label":l("puzzles"),children:t.map(r=>a("a",{href:ki(r,""),"aria-current":r===n?"page":void 0,onClick:i=>{i.ctrlKey||i.metaKey||i.shiftKey||(i.preventDefault(),r!==n&&e.show(r))},children:[a(Fe,{name:r.name}),l(`tab-${r.name}`)]},r.name))}),a("div",{class:"buttons",children:[a(w,{icon:"undo",label:l("undo"),disabled:!o.canUndo.value,onClick:()=>o.undo()}),a(w,{icon:"redo",label:l("redo"),disabled:!o.canRedo.value,onClick:()=>o.redo()}),he.value?a(T,{children:[a(w,{icon:fo.value?"lower":"raise",label:l(fo.value?"unfold":"fold"),onClick:()=>fo.value=!fo.value}),a("button",{type:"button",class:"button bare","aria-label":l("menu"),popovertarget:"menu",children:a(Fe,{name:"menu"})}),a("div",{id:"menu",popover:"auto",children:a($f,{router:e})})]}):a($f,{router:e})]})]})}var Cf=[Mp,Fd,_f,sf],Uo=new xi(Cf);F(()=>{rr.value>0&&(Uo.complaint.value=void 0)});F(()=>{document.title=`${l(`title-${Uo.page.value.name}`)} · gambol`});F(()=>{document.body.toggleAttribute("data-waiting",tr.value>0)});function cv(){let[t,e]=[Uo.page.value,Uo.complaint.value];return a(T,{children:[a(Mf,{pages:Cf,router:Uo}),e&&a("div",{class:"complaint status bad",role:"alert",children:[a(Fe,{name:"bad"}),a("span",{children:e()}),a(w,{icon:"close",label:l("dismiss"),onClick:()=>Uo.complaint.value=void 0})]}),a("main",{class:t.name,children:[a("h1",{class:"unseen",children:l(`title-${t.name}`)}),a(t.View,{})]})]})}Bl(a(cv,{}),document.body);
